"""Saferoom. Data flows one way: tables, typed models, a saved file, pages."""

__version__ = "0.1.0"

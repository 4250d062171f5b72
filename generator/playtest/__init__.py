"""Plays fights and whole nights many times, and tunes a night to its party."""

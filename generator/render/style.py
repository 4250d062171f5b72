"""How the GM wants her pages."""

from dataclasses import dataclass
from pathlib import Path

from generator.render.paper import Paper


@dataclass(frozen=True)
class Style:
    paper: Paper
    templates: Path | None = None
    """A folder of her own, which is searched before ours."""
    ink_saver: bool = False
    fillable: bool = False

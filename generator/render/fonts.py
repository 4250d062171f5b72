"""The fonts that come with Saferoom."""

from collections.abc import Callable
from importlib.resources import files
from pathlib import Path

# Family, weight, style: package, file.
_FONTS = {
    ("Saferoom Sans", 400, "normal"): ("fira_sans_condensed", "FiraSansCondensed-Regular"),
    ("Saferoom Sans", 600, "normal"): ("fira_sans_condensed", "FiraSansCondensed-SemiBold"),
    ("Saferoom Sans", 900, "normal"): ("fira_sans_condensed", "FiraSansCondensed-Black"),
    ("Saferoom Serif", 400, "normal"): ("ibm_plex_serif", "IBMPlexSerif-Regular"),
    ("Saferoom Serif", 400, "italic"): ("ibm_plex_serif", "IBMPlexSerif-Italic"),
    ("Saferoom Serif", 600, "normal"): ("ibm_plex_serif", "IBMPlexSerif-SemiBold"),
    ("Saferoom Mono", 400, "normal"): ("ibm_plex_mono", "IBMPlexMono-Regular"),
    ("Saferoom Stencil", 900, "normal"): ("black_ops_one", "BlackOpsOne-Regular"),
    ("Saferoom Poster", 900, "normal"): ("dm_serif_display", "DMSerifDisplay-Regular"),
    ("Saferoom Panel", 900, "normal"): ("chakra_petch", "ChakraPetch-Bold"),
    ("Saferoom Hand", 400, "normal"): ("caveat", "Caveat[wght]"),
}


def font_faces(url_of: Callable[[Path], str], used_in: str | None = None) -> str:
    """As CSS: all of them, or those that a text names."""
    return "".join(
        f"@font-face {{ font-family: '{family}'; font-weight: {weight}; font-style: {style};"
        f"""src: url("{url_of(Path(str(files(f"fontpkg_{package}") / "files" / f"{name}.ttf")))}") }}"""
        for (family, weight, style), (package, name) in _FONTS.items()
        if used_in is None or family in used_in
    )

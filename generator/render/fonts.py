"""The fonts that come with Saferoom."""

from collections.abc import Callable, Collection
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
    # For saving ink.
    ("Saferoom Light Sans", 400, "normal"): ("fira_sans_condensed", "FiraSansCondensed-Light"),
    ("Saferoom Light Sans", 400, "italic"): ("fira_sans_condensed", "FiraSansCondensed-LightItalic"),
    ("Saferoom Light Sans", 600, "normal"): ("fira_sans_condensed", "FiraSansCondensed-Regular"),
    ("Saferoom Light Mono", 400, "normal"): ("ibm_plex_mono", "IBMPlexMono-Light"),
}


def families_in(text: str) -> set[str]:
    return {family for family, _, _ in _FONTS if family in text}


def font_faces(families: Collection[str], url_of: Callable[[Path], str]) -> str:
    """As CSS."""
    return "".join(
        f"@font-face {{ font-family: '{family}'; font-weight: {weight}; font-style: {style};"
        f"""src: url("{url_of(Path(str(files(f"fontpkg_{package}") / "files" / f"{name}.ttf")))}") }}"""
        for (family, weight, style), (package, name) in _FONTS.items()
        if family in families
    )

"""Rebuilds the sample kit and the README's picture: python tests/sample.py"""

import shutil
import subprocess
import sys
from pathlib import Path

import pypdfium2
from PIL import Image

OUTPUT = Path(__file__).parents[1] / "output"
SHOWN = [("gm/booklet.pdf", 1), ("gm/booklet.pdf", 6), ("players/pregens.pdf", 1), ("players/handouts.pdf", 1)]
HEIGHT, GAP, GROUND = 620, 14, "#2b2b2e"


def picture(name, number):
    page = pypdfium2.PdfDocument(OUTPUT / "sample" / name)[number - 1]
    large = page.render(scale=2 * HEIGHT / page.get_height()).to_pil()
    return large.resize((large.width // 2, HEIGHT), Image.Resampling.LANCZOS)


def main():
    shutil.rmtree(OUTPUT / "sample", ignore_errors=True)
    options = ["--seed", "sample", "--paper", "a4", "-o", OUTPUT / "sample"]
    subprocess.run([sys.executable, "-m", "generator", "oneshot", *options], check=True)
    pages = [picture(*shown) for shown in SHOWN]
    whole = Image.new("RGB", (sum(page.width + GAP for page in pages) + GAP, HEIGHT + 2 * GAP), GROUND)
    left = GAP
    for page in pages:
        whole.paste(page, (left, GAP))
        left += page.width + GAP
    whole.quantize(128).save(OUTPUT / "pictures/kit.png", optimize=True)


if __name__ == "__main__":
    main()

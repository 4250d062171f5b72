"""Following a page of the manual: writing the files that it shows, and running its commands."""

import re
import shlex
from pathlib import Path

ROOT = Path(__file__).parents[1]
_BLOCK = re.compile(r"(?:^`(?P<file>[^`\n]+)`:\n\n)?^```(?P<kind>\w+)\n(?P<text>.*?)^```", re.MULTILINE | re.DOTALL)


def follow(page, folder, saferoom):
    """Returns what each command printed. All must succeed."""
    printed = []
    for block in _BLOCK.finditer((ROOT / page).read_text("utf-8")):
        if block["file"]:
            (path := folder / block["file"]).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(block["text"], "utf-8")
        for line in block["text"].splitlines() if block["kind"] == "sh" else ():
            if line.startswith("saferoom "):
                result = saferoom(*shlex.split(line, comments=True)[1:])
                assert result.returncode == 0, f"{line}\n{result.stderr}"
                printed.append(result.stdout + result.stderr)
    return printed

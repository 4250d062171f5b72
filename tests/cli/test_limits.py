import json
import re

import pytest

BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n" for old, new in zip("abcdefghi", "bcdefghij", strict=True)
)
DOUBLING = "".join(f"{{v{n + 1} = {{v{n}}}{{v{n}}}|{{v{n}}}{{v{n}}}}}" for n in range(60))
FAN = "".join(f't{n}: ["{f"{{t{n + 1}}}" * 9}"]\n' for n in range(3)) + "t3: [x]"


@pytest.mark.parametrize(
    ("name", "text", "options", "cause"),
    [
        ("t.txt", "x" * 20_000_001, [], "20 MB"),
        ("t.txt", "x\n" * 200_001, [], "200,000 lines"),
        ("t.txt", "x" * 20_001, [], "20,000 characters"),
        ("t.md", "- " + "[" * 100_000, [], "20,000 characters"),
        ("t.md", "<!--\n" * 100_000, [], "no table"),
        ("t.json", "[" + "[]," * 1_000_000 + "[]]", [], "2,000,000 values"),
        ("t.csv", "1," * 300 + "\n2,x", [], "200 columns"),
        ("t.json", "[" * 100_000, [], "nested too deeply"),
        ("t.json", json.dumps({"results": [{}] * 200_001}), [], "200,000 results"),
        ("t.yaml", "[" * 50 + "]" * 50, [], "40 deep"),
        ("t.yaml", "[" * 100_000, [], "deep|depth"),
        ("t.yaml", BOMB, [], "500,000 values"),
        ("t.yaml", "- x\n" * 500_001, [], "500,000 values"),
        ("t.yaml", f'- "{{v0 = a|b}}{DOUBLING}"', [], "200,000 characters"),
        ("t.yaml", '- "{9999d6}"', [], "too many dice"),
        ("t.yaml#t0", FAN, ["-n", "100000"], "500,000 inner rolls"),
        ("t.md", "- `dice: 999999d[[#^a]]`\n\n^a", [], "10,000 rolls"),
        ("t.txt", "x", ["-n", "100001"], "100000"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_what_is_past_a_limit_is_refused(saferoom, tmp_path, name, text, options, cause):
    (tmp_path / name.partition("#")[0]).write_text(text)
    result = saferoom("roll", name, *options)
    assert result.returncode and re.search(cause, result.stderr)


def test_a_tables_text_reaches_the_terminal_as_text(saferoom, tmp_path):
    (tmp_path / "t.txt").write_text("[red]\x1b[2J\x9b\u202e{{ 7*7 }}<b>", "utf-8")
    for words in (["roll", "t.txt"], ["tables", "show", "t.txt"]):
        assert "[red]\ufffd[2J\ufffd\ufffd{{ 7*7 }}<b>" in saferoom(*words).stdout
    printed = saferoom("roll", "t.txt", "--json").stdout
    assert printed.isascii() and json.loads(printed)["results"][0].startswith("[red]\x1b")

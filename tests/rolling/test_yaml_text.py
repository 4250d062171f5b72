import json

import pytest

from generator.errors import UserError
from generator.rolling.yaml_text import parse, read_file


def test_values_stay_as_typed():
    assert parse("code: 0417\nname: No\ntime: 12:30\nempty:", "f") == {"code": "0417", "name": "No", "time": "12:30"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_files_are_read_however_they_were_saved(tmp_path, encoding, line_end):
    path = tmp_path / "f.yaml"
    path.write_bytes(f"a: The nurse’s café{line_end}{line_end}b: two{line_end}".encode(encoding))
    assert read_file(path) == {"a": "The nurse’s café", "b": "two"}


def test_json_escapes_are_read():
    assert parse(json.dumps({"name": "Żółć 🦇"}), "f") == {"name": "Żółć 🦇"}


ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\na: 2", "line 2: 'a' is given twice"),
        ("a: 1\nb: x: y", "line 2"),
        ("a: 1\n---\nb: 2", "second document"),
        ("a:\n\tb: 1", "line 2: .* tab"),
        ("a: *bold", "quotes"),
        ("[" * 100 + "]" * 100, "nested 40 deep"),
        (ALIAS_BOMB, "500,000 values"),
    ],
)
def test_bad_yaml_is_refused_with_its_cause(text, message):
    with pytest.raises(UserError, match=message):
        parse(text, "f")

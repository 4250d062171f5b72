"""Where templates come from. A GM's own are found before ours, and run in a sandbox."""

import re
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from pathlib import Path

from jinja2 import (
    ChoiceLoader,
    Environment,
    FunctionLoader,
    PackageLoader,
    PrefixLoader,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
)
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.sandbox import SandboxedEnvironment
from pydantic import BaseModel

from generator.errors import UserError, suggestion
from generator.rolling.text_files import read_text

_BLOCK = re.compile(r"\{%-? *block +(\w+)")
_ENDINGS = (".html", ".css", ".svg", ".js")


class _Compiled(BytecodeCache):
    """Lets environments share what they have compiled. A sandbox's code is not the same."""

    def __init__(self) -> None:
        self.code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self.code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = {False: _Compiled(), True: _Compiled()}


class _Sandbox(SandboxedEnvironment):
    def is_safe_attribute(self, obj: object, attr: str, value: object) -> bool:
        """A model's own methods can read files."""
        inherited = isinstance(obj, BaseModel) and hasattr(BaseModel, attr)
        return not inherited and super().is_safe_attribute(obj, attr, value)


@cache
def our_templates() -> list[str]:
    return [name for name in PackageLoader("generator.templates", "").list_templates() if name.endswith(_ENDINGS)]


def our_source(name: str) -> str:
    return files("generator.templates").joinpath(*name.split("/")).read_text("utf-8")


def new_environment(own: Path | None) -> Environment:
    ours = PackageLoader("generator.templates", "")
    # Under `saferoom/`, a template can reach the one that it replaces.
    loader = ChoiceLoader([FunctionLoader(_reader(own)), ours, PrefixLoader({"saferoom": ours})]) if own else ours
    return (_Sandbox if own else Environment)(
        loader=loader,
        bytecode_cache=_COMPILED[bool(own)],
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


def own_templates(folder: Path) -> dict[str, Path]:
    """By their names in small letters. A link out of the folder is none of them."""
    if not folder.is_dir():
        raise UserError(f"--templates takes a folder, and {folder} is none. `saferoom templates NAME` starts one.")
    paths = (path for path in folder.rglob("*") if path.suffix.lower() in _ENDINGS and path.is_file())
    inside = folder.resolve()
    return {
        path.relative_to(folder).as_posix().lower(): path for path in paths if path.resolve().is_relative_to(inside)
    }


def _reader(folder: Path) -> Callable[[str], tuple[str, str, None] | None]:
    paths = own_templates(folder)
    _refuse_strays(paths, "".join(map(read_text, paths.values())).lower())
    return lambda name: (read_text(path), str(path), None) if (path := paths.get(name.lower())) else None


def _refuse_strays(paths: dict[str, Path], all_text: str) -> None:
    """A misplaced file would change nothing, and not say why."""
    ours = our_templates()
    strays = [name for name in paths if name not in ours and name not in all_text and not name.startswith("covers/")]
    problems = []
    for name in strays:
        namesakes = [one for one in ours if one.rpartition("/")[2] == name.rpartition("/")[2]]
        hint = f" Did you mean '{namesakes[0]}'?" if namesakes else suggestion(name, ours)
        problems.append(f"{paths[name]} replaces no template, and no other of yours names it.{hint}")
    blocks = set(_BLOCK.findall("".join(map(our_source, ours))))
    for path in paths.values():
        text = read_text(path)
        for name in sorted(set(_BLOCK.findall(text)) - blocks) if "saferoom/" in text else ():
            problems.append(f"{path}: our templates have no block '{name}'.{suggestion(name, blocks)}")
    if problems:
        raise UserError(*problems)


@contextmanager
def blaming(own: Path | None) -> Iterator[None]:
    """An error that passed through one of the GM's templates is hers to mend."""
    try:
        yield
    except UserError:
        raise
    except Exception as error:
        if not own:
            raise
        frames = [
            frame for frame in traceback.extract_tb(error.__traceback__) if Path(frame.filename).is_relative_to(own)
        ]
        place = f"{frames[-1].filename}, line {frames[-1].lineno}" if frames else f"With the templates in {own}"
        if isinstance(error, TemplateSyntaxError):
            place = f"{error.filename}, line {error.lineno}"
        raise UserError(f"{place}: {_cause(error)}.") from None


def _cause(error: Exception) -> str:
    if isinstance(error, TemplateNotFound):
        return f"there is no template '{error.name}'"
    if isinstance(error, RecursionError):
        return "it uses itself. To build on ours, name it saferoom/NAME"
    cause = str(error.message if isinstance(error, TemplateSyntaxError) else error).rstrip(".")
    return f"{cause}. In CSS, put a space between {{ and #" if "end of comment" in cause else cause

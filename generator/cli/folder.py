"""Writing a kit's files: all of them or none, and over nothing unless asked."""

import os
import re
import shlex
import shutil
import tempfile
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from generator.cli.terminal import say
from generator.errors import UserError


def new_folder(*words: str) -> Path:
    """One under ./output that does not exist yet, with a name that is legal everywhere."""
    plain = (unicodedata.normalize("NFKD", word).encode("ascii", "ignore").decode().lower() for word in words)
    name = "-".join("-".join(re.findall("[a-z0-9]+", word))[:40].strip("-") or "x" for word in plain)
    candidates = (Path("output", name if number == 1 else f"{name}-{number}") for number in count(1))
    return next(path for path in candidates if not path.exists())


def refuse_overwriting(folder: Path, names: Iterable[str], force: bool) -> None:
    there = [name for name in names if (folder / name).exists()]
    if folders := [name for name in there if (folder / name).is_dir()]:
        raise UserError(f"{folder / folders[0]} is a folder. Move it, or choose another place with -o.")
    if there and not force:
        raise UserError(
            f"{folder} already has {', '.join(there[:12])}. Add --force to replace, or choose a folder with -o."
        )


def write_all(folder: Path, files: Mapping[str, bytes], force: bool) -> None:
    from filelock import SoftFileLock

    # Runs into one folder take turns. The lock of one that was killed is broken by the next.
    name = sha256(os.fsencode(folder.resolve())).hexdigest()[:16]
    with SoftFileLock(Path(tempfile.gettempdir(), f"saferoom-{name}.lock")):
        _write_alone(folder, files, force)


def _write_alone(folder: Path, files: Mapping[str, bytes], force: bool) -> None:
    wanted = {parent for name in files for parent in (folder / name).parents}
    made = sorted((path for path in wanted if not path.exists()), reverse=True)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        staging = Path(tempfile.mkdtemp(prefix=".saferoom-", dir=folder))
        _swap_in(folder, staging, files, force)
    except BaseException:
        for path in made:
            with suppress(OSError):
                path.rmdir()
        raise


def write_copies(folder: Path, texts: Mapping[str, str], force: bool, option: str) -> None:
    """Files of ours, for the GM to change and then name with `option`."""
    try:
        write_all(folder, {name: text.encode() for name, text in texts.items()}, force)
    except OSError as error:
        raise explained(error, folder) from None
    say("\n".join(str(folder / name) for name in texts) if len(texts) <= 20 else f"{len(texts)} files are in {folder}.")
    say(f"Edit what you like, and then add this to any command: {shlex.join([option, str(folder)])}")


def _swap_in(folder: Path, staging: Path, files: Mapping[str, bytes], force: bool) -> None:
    """The old files wait in `staging` until every new one is in place, and go back if one fails."""
    moves: list[tuple[Path, Path]] = []
    try:
        for index, content in enumerate(files.values()):
            (staging / f"new-{index}").write_bytes(content)
        refuse_overwriting(folder, files, force)
        for index, name in enumerate(files):
            target = folder / name
            target.parent.mkdir(parents=True, exist_ok=True)
            aside = [(target, staging / f"old-{index}")] if target.exists() else []
            for source, destination in [*aside, (staging / f"new-{index}", target)]:
                moves.append((source, destination))
                source.rename(destination)
    except BaseException:
        for source, destination in reversed(moves):
            if not source.exists():
                destination.rename(source)
        shutil.rmtree(staging)
        raise
    shutil.rmtree(staging)


def explained(error: OSError, folder: Path) -> UserError:
    path = str(error.filename or "")
    if isinstance(error, PermissionError) and path.endswith(".pdf"):
        return UserError(
            f"Cannot replace {path}. If it is open in a viewer, close it and try again. Nothing was changed."
        )
    in_the_way = isinstance(error, FileExistsError | NotADirectoryError)
    cause = "a file is in the way" if in_the_way else (error.strerror or str(error)).lower()
    return UserError(f"Cannot write to {folder}: {cause}. Choose another folder with -o. Nothing was changed.")

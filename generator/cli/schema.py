from typing import Annotated

import typer

from generator.cli.terminal import print_json
from generator.errors import name_among


def schema(kind: Annotated[str, typer.Argument(help="scenario, pack or encounters.")]) -> None:
    """Print the JSON Schema of a saved file, for your editor."""
    from generator.scenario import schemas
    from generator.scenario.files import KINDS

    print_json(schemas.schema(name_among("kind of file", kind, KINDS)))

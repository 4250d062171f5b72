"""The base of every typed model, and validation that reports all mistakes at once, by line."""

from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from generator.errors import MOST_PROBLEMS, UserError, suggestion

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails


_CAUSES = {
    "extra_forbidden": "there is no such field",
    "missing": "this field is missing",
    "string_type": 'this should be text. Put "quotes" round text that has a colon, or starts with [ or {',
    "model_type": "this should be fields, such as {name: …}",
    "int_parsing": "this should be a whole number",
    "bool_parsing": "this should be true or false",
    "list_type": "this should be a list, such as [one, two]",
}


class Model(BaseModel):
    # Most commands use few of the models, so each is built when it is first needed.
    model_config = ConfigDict(extra="forbid", defer_build=True, allow_inf_nan=False)


M = TypeVar("M", bound=Model)

Words = Annotated[list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
"""A list, which may be written as its one word."""


def validate(model: type[M], data: object, source: str, context: dict[str, Any] | None = None) -> M:
    try:
        return model.model_validate(data, context=context)
    except ValidationError as error:
        found = error.errors()
        more = [f"… and {len(found) - MOST_PROBLEMS} more."] * (len(found) > MOST_PROBLEMS)
        raise UserError(
            *dict.fromkeys(_describe(problem, data, source) for problem in found[:MOST_PROBLEMS]), *more
        ) from None


def place_of(data: Any, path: tuple[str | int, ...], source: str) -> str:
    """The file and line of a value, as far as the YAML reader recorded them."""
    place = source
    for step in path:
        place = getattr(data, "places", {}).get(step, place)
        try:
            data = data[step]
        except (KeyError, IndexError, TypeError):
            break
    return place


@cache
def _field_names(model: type[Model]) -> frozenset[str]:
    """Its own, and those of every model below it."""
    return frozenset(model.model_fields).union(*map(_field_names, model.__subclasses__()))


def _describe(problem: "ErrorDetails", data: object, source: str) -> str:
    path, cause = problem["loc"], problem["msg"].removeprefix("Value error, ")
    if ", line " in cause:
        # It is a fault in another file, which this one led to.
        return cause
    field = " > ".join(str(step + 1) if isinstance(step, int) else step for step in path)
    cause = _CAUSES.get(problem["type"], cause)
    if problem["type"] == "extra_forbidden":
        known = _field_names(Model)
        cause += (
            " here. Is it indented too far, or not enough?"
            if path[-1] in known
            else f".{suggestion(str(path[-1]), known)}"
        )
    return ": ".join(filter(None, [place_of(data, path, source), field, cause]))

"""Dice and ranges as fields of a model."""

from typing import Annotated

from pydantic import AfterValidator, PlainValidator

from generator.rolling import dice
from generator.rolling.spans import Span, to_span

DiceText = Annotated[str, AfterValidator(lambda text: str(dice.parse(text)))]
SpanField = Annotated[Span, PlainValidator(to_span)]

"""JSON Schemas, with which an editor can check and complete a saved file."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema

from generator.scenario.files import KINDS
from generator.systems import get_system, system_names


class _AsTyped(GenerateJsonSchema):
    """Saferoom reads 0417 and No as text, where an editor reads a number and a truth value."""

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": ["string", "number", "boolean"]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema(kind: str) -> dict[str, Any]:
    systems = {name: get_system(name).context for name in system_names()}
    models = [KINDS[kind], *dict.fromkeys(model for context in systems.values() for model in context.values())]
    refs, whole = models_json_schema([(model, "validation") for model in models], schema_generator=_AsTyped)
    root = whole["$defs"].pop(KINDS[kind].__name__)
    # These stand for whichever the file's system has.
    for name in ("Stats", "Gear"):
        whole["$defs"].get(name, {}).pop("additionalProperties", None)
    root["properties"]["system"] = {"enum": list(systems)}
    conditions = []
    for name, context in systems.items():
        own = {key: refs[model, "validation"] for key, model in context.items()}
        parts = {
            "characters": {"items": {"properties": {"stats": own["character_stats"], "gear": {"items": own["gear"]}}}},
            "creatures": {"items": {"properties": {"stats": own["creature_stats"]}}},
        }
        conditions.append({"if": {"properties": {"system": {"const": name}}}, "then": {"properties": parts}})
    return {
        "$schema": _AsTyped.schema_dialect,
        **root,
        "title": f"A Saferoom {kind} file",
        "allOf": conditions,
        **whole,
    }

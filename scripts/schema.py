"""Prints every activity's view, requests and answers as one JSON Schema, for scripts/types.mjs."""

import importlib
import json
import pkgutil
import typing
from collections.abc import Iterator
from typing import Any

import msgspec

from tsq_widgets import activities
from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.protocol import Query


def kinds_of(base: type[Any]) -> Iterator[type[Any]]:
    for kind in base.__subclasses__():
        yield kind
        yield from kinds_of(kind)


def protocol(activity: type[Activity]) -> type:
    questions = [each for each in typing.get_args(activity.requests) if issubclass(each, Query)]
    answers = [(each.__struct_config__.tag, each.answer) for each in questions]
    return msgspec.defstruct(
        f"{activity.__name__.removesuffix('Activity')}Protocol",
        [
            ("view", typing.get_type_hints(activity._view)["return"]),
            ("request", activity.requests),
            ("answers", msgspec.defstruct(f"{activity.__name__.removesuffix('Activity')}Answers", answers)),
        ],
    )


def schema() -> dict[str, Any]:
    for module in pkgutil.walk_packages(activities.__path__, f"{activities.__name__}."):
        importlib.import_module(module.name)
    protocols = [protocol(each) for each in sorted(kinds_of(Activity), key=lambda each: each.__name__)]
    references, definitions = msgspec.json.schema_components(protocols)
    structs = {each.__name__: each for each in kinds_of(msgspec.Struct) if each.__module__.startswith("tsq_")}
    for name, definition in definitions.items():
        fields = definition.get("properties", {})
        config = structs[name].__struct_config__ if name in structs else None
        if config and config.tag_field == "type":
            fields.pop("files", None)  # Files travel beside the JSON.
        elif config and not config.omit_defaults:
            # A default lets a sender leave a field out, but Python always writes it.
            always = (field for field, shape in fields.items() if "default" in shape)
            definition["required"] = [*definition.get("required", []), *always]
    return {"anyOf": references, "$defs": definitions}


if __name__ == "__main__":
    print(json.dumps(schema()))

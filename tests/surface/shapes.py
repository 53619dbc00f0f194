"""The frozen snapshots beside this file, and JSON reduced to what they hold."""

from pathlib import Path

from railbird_core.cards import CLASS_NAMES

KINDS = {bool: "bool", int: "number", float: "number", str: "text", type(None): "null"}


def shape(value, path=""):
    """Each leaf as path:type. Keys that are hands stand as HAND."""
    if isinstance(value, dict) and value:
        steps = (
            (f"{path}.{'HAND' if key in CLASS_NAMES else key}".lstrip(".").replace(" ", "_"), inner)
            for key, inner in value.items()
        )
        return {leaf for step, inner in steps for leaf in shape(inner, step)}
    if isinstance(value, list | tuple) and value:
        return {leaf for inner in value for leaf in shape(inner, f"{path}[]")}
    return {f"{path}:{KINDS.get(type(value), 'empty')}"}


def snapshot(name):
    lines = (Path(__file__).parent / name).read_text("utf-8").splitlines()
    return "\n".join(line for line in lines if not line.startswith("#")).strip()

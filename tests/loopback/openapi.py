"""Checks request bodies against Discord's own OpenAPI description."""

import functools
import json
import re
from pathlib import Path

from jsonschema import Draft202012Validator


class OpenApi:
    def __init__(self, path):
        spec = json.loads(Path(path).read_text(encoding="utf-8"), object_hook=_as_discord_reads_it)
        self._validators = {}
        for template, operations in spec["paths"].items():
            for method, operation in operations.items():
                if method == "parameters":
                    continue
                content = operation.get("requestBody", {}).get("content", {})
                schema = content.get("application/json", {}).get("schema", {})
                validator = Draft202012Validator(schema | {"components": spec["components"]})
                self._validators[_shape(f"{method.upper()} {template}")] = validator

    def objection(self, route, body):
        """What is wrong with a request, or None."""
        validator = self._validators.get(_shape(route))
        if validator is None:
            return "the description has no such route"
        if body is None or validator.is_valid(body):
            return None
        error = _cause(next(validator.iter_errors(body)))
        return f"{error.json_path}: {error.message[:500]}"


load = functools.cache(OpenApi)


def _cause(error):
    """Follows a union into the choice whose `type` the value has, ignoring the others."""
    others = {e.relative_schema_path[0] for e in error.context if list(e.relative_path) == ["type"]}
    meant = [e for e in error.context if e.relative_schema_path[0] not in others]
    return _cause(max(meant, key=lambda e: len(e.absolute_path))) if meant else error


def _shape(route):
    return re.sub(r"{\w+}", "{}", route)


def _as_discord_reads_it(node):
    """Discord takes ids and permissions as numbers or strings, and discord.py sends both."""
    if node.get("format") == "snowflake":
        node["type"] = ["string", "integer"]
    for name in ("allow", "deny", "default_member_permissions"):
        if isinstance(field := node.get(name), dict) and isinstance(field.get("type"), list):
            field["type"].append("string")
    # A union of several kinds of component is tried much faster when the first fit is enough.
    if "oneOf" in node and all("$ref" in choice for choice in node["oneOf"]):
        node["anyOf"] = node.pop("oneOf")
    return node

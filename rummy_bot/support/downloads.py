"""Turning data of any size into files that are small enough to upload."""

import io
import json
import zipfile
from collections.abc import Mapping
from typing import Any


def json_files(name: str, data: Mapping[str, Any], most_bytes: int) -> list[tuple[str, bytes]]:
    """One JSON file if that fits, and otherwise as many zipped ones as it takes.

    Each of several files is whole JSON, with the next stretch of every list in `data`.
    """
    text = _encoded(data)
    if len(text) <= most_bytes:
        return [(f"{name}.json", text)]
    parts = _zipped_parts(name, data, text, most_bytes)
    if len(parts) == 1:
        return [(f"{name}.zip", parts[0])]
    return [(f"{name}-{n}-of-{len(parts)}.zip", part) for n, part in enumerate(parts, 1)]


def _encoded(data: Mapping[str, Any]) -> bytes:
    # `dumps` would join millions of pieces in one call, during which no other thread can run.
    json.dump(data, text := io.StringIO(), indent=2, ensure_ascii=False)
    return text.getvalue().encode()


def _zipped_parts(name: str, data: Mapping[str, Any], text: bytes, most_bytes: int) -> list[bytes]:
    with zipfile.ZipFile(zipped := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{name}.json", text)
    lists = {key: rows for key, rows in data.items() if isinstance(rows, list)}
    if len(zipped.getvalue()) <= most_bytes or all(len(rows) < 2 for rows in lists.values()):
        return [zipped.getvalue()]
    first = {**data, **{key: rows[: len(rows) // 2] for key, rows in lists.items()}}
    second = {**data, **{key: rows[len(rows) // 2 :] for key, rows in lists.items()}}
    return [
        part
        for half in (first, second)
        for part in _zipped_parts(name, half, _encoded(half), most_bytes)
    ]

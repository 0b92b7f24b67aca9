"""Saved progress: records under keys such as `quiz:ID`, as schema.json describes them."""

import json
from collections.abc import Callable, Mapping
from time import time
from typing import Any

Record = dict[str, Any]
Records = Mapping[str, Record]

DAY_MS = 86_400_000
LEARNER = "learner:name"

# The page reads the same file. pathlib would add to Python's start-up in the browser.
with open(__file__.removesuffix("records.py") + "schema.json", "rb") as _file:  # noqa: PTH123
    _SCHEMA = json.load(_file)
FIELDS: dict[str, str] = _SCHEMA["fields"]
KINDS: dict[str, dict[str, Any]] = _SCHEMA["kinds"]
COUNT_LIMIT: int = _SCHEMA["countLimit"]  # as a date, the year 3000

# Each field of thousands of records is checked, so a check is a built-in if it can be.
_is_text = str.__instancecheck__
_TYPES: dict[str, Callable[[object], bool]] = {
    "text": _is_text,
    "texts": lambda value: isinstance(value, list) and all(map(_is_text, value)),
    "count": lambda value: type(value) is int and 0 <= value < COUNT_LIMIT,
    "flag": bool.__instancecheck__,
}
_CHECKS = {field: _TYPES[name] for field, name in FIELDS.items()} | {
    field: allowed.__contains__ for field, allowed in _SCHEMA["exportedValues"].items()
}
_REQUIRED = {name: {"at", *kind["required"]} for name, kind in KINDS.items()}


def kind_of(key: str) -> str:
    return key.partition(":")[0]


def valid_fields(key: str, record: object) -> Record | None:
    """The known fields that hold the right type, or None if those do not make a record."""
    required = _REQUIRED.get(kind_of(key))
    if required is None or not isinstance(record, dict):
        return None
    valid = {
        field: value
        for field, value in record.items()
        if field in _CHECKS and _CHECKS[field](value)
    }
    return valid if valid.keys() >= required else None


def _migrated(key: str, record: Record) -> Record:
    """Adds what format 1 did not have."""
    added: Record = {}
    if "seq" not in record:
        # A date in the future comes from a clock that has been corrected since, so it goes first.
        added["seq"] = record["at"] if record["at"] < time() * 1000 + DAY_MS else 0
    if "source" not in record and kind_of(key) == "attempt":
        added["source"] = "quiz" if key.startswith("attempt:quiz.") else "drill"
    return record | added if added else record


def readable(stored: Mapping[str, object]) -> dict[str, Record]:
    """What can be used of a browser's storage, oldest first. Anything may have damaged it."""
    return in_order(
        {key: fields for key, record in stored.items() if (fields := valid_fields(key, record))}
    )


def in_order(valid: Records) -> dict[str, Record]:
    """Records that `valid_fields` has given, in the present format and oldest first."""
    rows = sorted(
        (record["seq"], record["at"], key, record)
        for key, found in valid.items()
        for record in [_migrated(key, found)]
    )
    return {key: record for _, _, key, record in rows}


def dated(records: Records, now: int) -> dict[str, Record]:
    """The same records with believable times: none is after `now`, or after a later record's."""
    times = []
    previous = min((record["at"] for record in records.values()), default=0)
    for record in records.values():
        # If a future time became `now`, it would move on each day and its review would never come.
        previous = record["at"] if record["at"] < now + DAY_MS else previous
        times.append(previous)
    mended, latest = [], now
    for (key, record), at in zip(reversed(list(records.items())), reversed(times), strict=True):
        latest = min(latest, at)
        mended.append((key, record | {"at": latest}))
    return dict(reversed(mended))


def day_of(at: int, offset_ms: int) -> int:
    """Days since 1970, in the time zone that is `offset_ms` ahead of UTC."""
    return (at + offset_ms) // DAY_MS


def revision(records: Records) -> int:
    """Grows with every change, so of one learner's two exports the newer has the higher."""
    return max((record["seq"] for record in records.values()), default=0)


def is_done(records: Records, kind: str, name: str, stamp: str) -> bool:
    """Whether the task's present version is done."""
    record = records.get(f"{kind}:{name}", {})
    return bool(record.get("done")) and record.get("stamp") == stamp


def of_kind(records: Records, kind: str) -> dict[str, Record]:
    """The records of one kind, by the rest of their keys."""
    start = f"{kind}:"
    return {key[len(start) :]: record for key, record in records.items() if key.startswith(start)}

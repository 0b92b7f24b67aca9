"""The format of saved progress: records under keys such as `quiz:ID`."""

from collections.abc import Callable, Mapping
from typing import Any

Record = dict[str, Any]
Records = Mapping[str, Record]

YEAR_3000_MS = 32_503_680_000_000


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _is_texts(value: object) -> bool:
    return isinstance(value, list) and all(map(_is_text, value))


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < YEAR_3000_MS


FIELDS: dict[str, Callable[[object], bool]] = {
    **dict.fromkeys(("stamp", "sentence", "code", "slip", "slipName", "name"), _is_text),
    **dict.fromkeys(("response", "ticked", "earlier", "traps"), _is_texts),
    **dict.fromkeys(("at", "right", "asked"), _is_count),
    "done": lambda value: isinstance(value, bool),
    "verdict": lambda value: value in ("correct", "wrong", "revealed"),
}
# Each kind of record that travels between devices, and the fields it cannot do without.
KINDS = {
    "quiz": {"at"},
    "mission": {"at"},
    "exercise": {"at"},
    "attempt": {"at", "verdict"},
    "result": {"at", "right", "asked"},
    "visit": {"at"},
    "learner": {"at"},
}


def kind_of(key: str) -> str:
    return key.partition(":")[0]


def sound_part(key: str, record: object) -> Record | None:
    """The known fields that hold the right type, or None if those do not make a record."""
    if kind_of(key) not in KINDS or not isinstance(record, dict):
        return None
    sound = {
        name: record[name] for name, fits in FIELDS.items() if name in record and fits(record[name])
    }
    return sound if KINDS[kind_of(key)] <= sound.keys() else None


def readable(stored: Mapping[str, object]) -> dict[str, Record]:
    """What can be used of a browser's storage, oldest first. Anything may have damaged it."""
    sound = [(key, part) for key, record in stored.items() if (part := sound_part(key, record))]
    return dict(sorted(sound, key=lambda item: (item[1]["at"], item[0])))


def of_kind(records: Records, kind: str) -> dict[str, Record]:
    """The records of one kind, by the rest of their keys."""
    return {
        key.partition(":")[2]: record for key, record in records.items() if kind_of(key) == kind
    }

"""Progress as a file: writing one, checking one, and importing one."""

import json
import re
import unicodedata
from binascii import crc32
from collections.abc import Mapping
from time import gmtime, strftime
from typing import Any, NamedTuple

from silseup.browser.study.merge import changes
from silseup.browser.study.outline import Outline
from silseup.browser.study.records import (
    FIELDS,
    LEARNER,
    Record,
    Records,
    in_order,
    kind_of,
    readable,
    revision,
    valid_fields,
)
from silseup.kit.files import Refused
from silseup.kit.language import t
from silseup.kit.progress_report import report

FORMAT = "silseup-progress"
VERSION = 2
LARGEST_FILE = 10_000_000
RECORDS_PER_REPORT = 2000
LONGEST_NAME_PART = 24


class Export(NamedTuple):
    """A file's content. `exported` is the learner's clock at the last change, in ms."""

    records: dict[str, Record]
    name: str
    number: str
    revision: int
    exported: int


def learner_of(records: Records) -> tuple[str, str]:
    """The name and the student number, either of which may be empty."""
    learner = records.get(LEARNER, {})
    name, number = (
        " ".join(unicodedata.normalize("NFKC", learner.get(field, "")).split())
        for field in ("name", "number")
    )
    return name, number


def _filename(course: str, records: Records, local_ms: int) -> str:
    """The checksum keeps apart the files of namesakes, and of learners who gave no name."""
    name, number = learner_of(records)
    day = strftime("%Y-%m-%d", gmtime(max(local_ms, 0) // 1000))
    checksum = f"{crc32(json.dumps(records).encode()):08x}"
    parts = [course, "progress", number, name, day, checksum]
    safe = (re.sub(r"[^\w-]+", "_", part)[:LONGEST_NAME_PART].strip("_") for part in parts)
    return "-".join(filter(None, safe)) + ".json"


def export_file(
    course: str, records: Mapping[str, object], now: int, offset_ms: int
) -> dict[str, str]:
    saved = readable(records)
    head = {"format": FORMAT, "version": VERSION, "course": course}
    return {
        "file": json.dumps(head | {"records": saved}, ensure_ascii=False) + "\n",
        "filename": _filename(course, saved, now + offset_ms),
    }


def _parse(data: bytes) -> Any:
    if len(data) > LARGEST_FILE:
        raise Refused(t("transfer.too_large", megabytes=LARGEST_FILE // 1_000_000))
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        raise Refused(t("transfer.not_json")) from None


def read_export(course: str, data: bytes) -> Export:
    """A file of any version so far, or a Refused: half a file is never taken."""
    content = _parse(data)
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise Refused(t("transfer.not_a_record"))
    version, found = content.get("version"), content.get("records")
    if type(version) is int and version > VERSION:
        raise Refused(t("transfer.newer_version"))
    if type(version) is not int or version < 1 or not isinstance(found, dict):
        raise Refused(t("transfer.damaged"))
    if content.get("course") != course:
        raise Refused(t("transfer.other_course", course=str(content.get("course"))[:60]))
    for count, (key, record) in enumerate(found.items(), 1):
        valid = valid_fields(key, record)
        if valid is None or (valid != record and valid.keys() != record.keys() & FIELDS.keys()):
            raise Refused(t("transfer.damaged_entry", entry=key[:60]))
        found[key] = valid
        if count % RECORDS_PER_REPORT == 0:
            report(count / len(found))
    records = in_order(found)
    exported = [0, *(record["at"] for record in records.values())][-1]
    return Export(records, *learner_of(records), revision(records), exported)


def _adds_work(records: Records, to: Records, outline: Outline) -> bool:
    """Whether `records` hold anything that `to` lacks, other than pages opened."""
    return any(kind_of(key) not in ("visit", "learner") for key in changes(to, records, outline))


def _may_be_two_learners(ours: Records, theirs: Records, outline: Outline) -> bool:
    here, there = learner_of(ours), learner_of(theirs)
    if not any(here):
        return any(there) and _adds_work(ours, theirs, outline)
    if not any(there):
        return _adds_work(theirs, ours, outline)
    matches = [
        one.replace(" ", "").casefold() == other.replace(" ", "").casefold()
        for one, other in zip(here, there, strict=True)
        if one and other
    ]
    return not (matches and all(matches))


def _whose(records: Records) -> str:
    name, number = learner_of(records)
    label = f"{number} {name}".strip()
    return t("transfer.named_record", name=label) if label else t("transfer.unnamed_record")


def _question(ours: Records, theirs: Records) -> str:
    return t("transfer.merge_question", ours=_whose(ours), theirs=_whose(theirs))


def import_file(
    course: str,
    outline: Outline,
    records: Mapping[str, object],
    data: bytes,
    confirmed: bool = False,
) -> dict[str, object]:
    """The records to write, or a `question` that the learner must first have `confirmed`."""
    try:
        theirs = read_export(course, data)
    except Refused as refusal:
        return {"refused": t("transfer.refused", reason=refusal)}
    ours = readable(records)
    if not (changed := changes(ours, theirs.records, outline)):
        return {"message": t("transfer.nothing_new")}
    if not confirmed and _may_be_two_learners(ours, theirs.records, outline):
        return {"question": _question(ours, theirs.records)}
    message = t("transfer.merged", count=len(changed))
    return {"records": changed, "message": message}

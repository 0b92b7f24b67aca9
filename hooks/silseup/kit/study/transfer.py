"""Progress as a file: writing one, checking one, and merging it with what is here."""

import json
from collections.abc import Mapping
from typing import Any

from silseup.kit.study.outline import Outline, Refusal
from silseup.kit.study.records import FIELDS, Record, Records, kind_of, readable, sound_part

FORMAT = "silseup-progress"
VERSION = 1
LARGEST_FILE = 10_000_000
WRITTEN_FIELD = {"mission": "sentence", "exercise": "code"}


def export_file(course: str, records: Mapping[str, object]) -> dict[str, str]:
    content = {"format": FORMAT, "version": VERSION, "course": course, "records": readable(records)}
    return {
        "file": json.dumps(content, ensure_ascii=False, indent=1) + "\n",
        "message": "학습 기록을 파일로 내보냈습니다. 다른 기기에서 ‘가져오기’로 열 수 있습니다.",
    }


def _parse(data: bytes) -> Any:
    if len(data) > LARGEST_FILE:
        raise Refusal(f"파일이 너무 큽니다. {LARGEST_FILE // 1_000_000}MB까지 가져올 수 있습니다.")
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        raise Refusal("파일이 손상되었거나 학습 기록 파일이 아닙니다.") from None


def read_file(course: str, data: bytes) -> dict[str, Record]:
    """All of the file's records, or a Refusal: half a file is never taken."""
    content = _parse(data)
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise Refusal("학습 기록 파일이 아닙니다. ‘내보내기’로 저장한 파일을 골라 주세요.")
    version, records = content.get("version"), content.get("records")
    if type(version) is int and version > VERSION:
        raise Refusal("더 새로운 버전의 강의에서 내보낸 파일입니다. 최신 강의에서 가져와 주세요.")
    if version != VERSION or not isinstance(records, dict):
        raise Refusal("파일이 손상되어 버전이나 기록 목록을 읽을 수 없습니다.")
    if content.get("course") != course:
        raise Refusal(f"다른 강의({str(content.get('course'))[:60]})의 학습 기록입니다.")
    for key, record in records.items():
        part = sound_part(key, record)
        if part is None or part.keys() != record.keys() & FIELDS.keys():
            raise Refusal(f"파일의 ‘{key[:60]}’ 항목이 손상되었습니다.")
    return readable(records)


def _merged_task(ours: Record, theirs: Record, field: str | None, stamp: str | None) -> Record:
    """The record that is further on leads, and takes what only the other one has."""

    def standing(record: Record) -> tuple[bool, bool, int]:
        return record.get("stamp") == stamp, record.get("done", False), record["at"]

    leading, other = sorted((ours, theirs), key=standing, reverse=True)
    merged = dict(leading)
    if other.get("stamp") == leading.get("stamp") and "ticked" in other:
        ticked = leading.get("ticked", [])
        merged["ticked"] = ticked + [name for name in other["ticked"] if name not in ticked]
    if field:
        texts = [record.get(field, "") for record in (leading, other)]
        texts += [*leading.get("earlier", []), *other.get("earlier", [])]
        if written := list(dict.fromkeys(filter(str.strip, texts))):
            merged[field] = written[0]
        if written[1:]:
            merged["earlier"] = sorted(written[1:])
    return merged


def _merged(key: str, ours: Record, theirs: Record, stamp: str | None) -> Record:
    match kind_of(key):
        case "attempt" | "result":
            return min(ours, theirs, key=lambda record: record["at"])
        case "visit":
            return max(ours, theirs, key=lambda record: record["at"])
        case "learner":
            return ours if ours.get("name", "").strip() else theirs
        case kind:
            return _merged_task(ours, theirs, WRITTEN_FIELD.get(kind), stamp)


def changes(ours: Records, theirs: Records, outline: Outline) -> dict[str, Record]:
    """The records to write so that `ours` also holds `theirs`."""
    stamps = {f"{kind}:{name}": stamp for topic in outline for kind, name, stamp in topic["tasks"]}
    merged = {
        key: _merged(key, ours[key], record, stamps.get(key)) if key in ours else record
        for key, record in theirs.items()
    }
    return {key: record for key, record in merged.items() if record != ours.get(key)}


def import_file(
    course: str, outline: Outline, records: Mapping[str, object], data: bytes
) -> dict[str, object]:
    try:
        changed = changes(readable(records), read_file(course, data), outline)
    except Refusal as refusal:
        return {"refused": f"가져오지 못했습니다. {refusal} 이 기기의 기록은 그대로입니다."}
    message = f"기록 {len(changed):,}개를 가져와 이 기기의 기록과 합쳤습니다."
    return {
        "records": changed,
        "message": message if changed else "이 파일의 기록은 이미 모두 들어 있습니다.",
    }

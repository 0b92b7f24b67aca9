"""The frames that a page does not carry. It fetches a file when the learner reaches for a control.

They only shorten a wait, so whatever is too slow, too large or fails is left out, without a word.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from time import process_time
from typing import TypedDict

from silseup.blocks.cache import content_hash
from silseup.blocks.first_moves import FirstMoves, Stops
from silseup.blocks.frames import Changes, changes, first_view, frame_at, inline_moves
from silseup.blocks.lesson import Lesson
from silseup.blocks.packing import packed
from silseup.kit.labs import Frame, Lab

FOLDER = "frames"
MOST_FRAMES = 2000  # in all of one lab's files
LAB_SECONDS = 5  # of processor time for those, which only a slow lab reaches
MOST_BYTES = 100_000  # half a second at 1.6 Mbit/s
FRAMES_TO_JUDGE_BY = 3


class FrameFiles(TypedDict):
    """Both by the names of the controls that change, such as "speed road"."""

    files: dict[str, bytes]
    grids: dict[str, Stops]


class TooSlow(Exception):
    """The frames of a file would not be finished in time."""


def _frames(
    lab: Lab, texts: Mapping[str, str], moves: Sequence[Changes], deadline: float
) -> Iterator[tuple[Changes, Frame]]:
    seconds: list[float] = []
    for done, move in enumerate(moves):
        started = process_time()
        # The fastest call is the measure, since another may have had a cache to fill.
        rest = min(seconds) * (len(moves) - done) if len(seconds) >= FRAMES_TO_JUDGE_BY else 0
        if started + rest > deadline:
            raise TooSlow
        try:
            frame = frame_at(lab, {**texts, **dict(move)})
        except Exception:  # Python reports it in the browser, if a learner ever goes there
            continue
        seconds.append(process_time() - started)
        yield move, frame


def frame_files(lab: Lab, texts: Mapping[str, str], view: str) -> FrameFiles:
    first_moves, inline = FirstMoves(lab, texts, view), set(inline_moves(lab, texts))
    groups: dict[str, list[Changes]] = {}
    for move in dict.fromkeys(changes(texts, move) for move in first_moves):
        if move not in inline:
            groups.setdefault(" ".join(dict(move)), []).append(move)
    files = {}
    deadline, room = process_time() + LAB_SECONDS, MOST_FRAMES
    for names, moves in sorted(groups.items(), key=lambda group: len(group[1])):
        if (room := room - len(moves)) < 0:
            break
        try:
            data = packed(_frames(lab, texts, moves, deadline))
        except TooSlow:
            continue
        if len(data) <= MOST_BYTES:
            files[names] = data
    grids = {" ".join(name for name in texts if name in grid): grid for grid in first_moves.grids}
    return FrameFiles(files=files, grids={names: grids[names] for names in grids if names in files})


def frame_index(lab: Lab, texts: Mapping[str, str], lesson: Lesson) -> str:
    """Adds the lab's files to the lesson, and gives what the page needs to find a frame."""
    if lesson.frame_files is None:
        return json.dumps({"start": texts, "files": {}, "grids": {}})
    catalogue = lesson.course.catalogue
    view = first_view(lab, texts, catalogue)
    key = f"frame files {json.dumps([lab.reference, texts])}"
    made = catalogue.cached(key, lambda: frame_files(lab, texts, view), [lab.reference])
    paths = {}
    for names, data in made["files"].items():
        paths[names] = f"{FOLDER}/{content_hash(data)}.bin"
        lesson.frame_files[paths[names]] = data
    return json.dumps({"start": texts, "files": paths, "grids": made["grids"]})

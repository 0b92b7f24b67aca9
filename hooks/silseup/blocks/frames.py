"""A lab rendered ahead at each stop of its main control, to answer while Python loads."""

import base64
import html
import json
import re
from collections.abc import Mapping

from silseup.blocks.catalogue import Catalogue
from silseup.blocks.packing import packed
from silseup.blocks.problems import AuthorError, look_up
from silseup.blocks.time_limit import CALL_SECONDS, time_limit
from silseup.kit.labs import Frame, Lab

MOST_STOPS = 1001
IMPURE = (
    "gave two results for one setting, so its numbers would change when Python arrives. "
    "Seed any randomness, and sort a set before you show it"
)

# What names a frame: the controls that differ from the start, in the lab's order, and their texts.
Changes = tuple[tuple[str, str], ...]


def frame_at(lab: Lab, texts: Mapping[str, str]) -> Frame:
    try:
        with time_limit(CALL_SECONDS):
            return lab.frame(texts)
    except Exception as error:
        settings = ", ".join(f"{name}={text}" for name, text in texts.items())
        error.add_note(f"in the lab '{lab.name}' at {settings}")
        raise


def checked_view(lab: Lab, texts: Mapping[str, str]) -> str:
    """The first view, once the lab has run at both ends of each control and its buttons work."""
    view = frame_at(lab, texts)["view"]
    for name, control in lab.controls.items():
        for stop in (*control.stops[:1], *control.stops[-1:]):
            frame_at(lab, {**texts, name: stop})
    if frame_at(lab, texts)["view"] != view:
        raise AuthorError(f"the lab '{lab.name}' ({lab.file}:{lab.line}) {IMPURE}")
    for values in re.findall(' data-set="([^"]*)"', view):
        for name in json.loads(html.unescape(values)):
            look_up("control in a setter", name, lab.controls)
    for name in re.findall(' data-download="([^"]*)"', view):
        look_up("download", name, lab.downloads)
    return view


def first_view(lab: Lab, texts: Mapping[str, str], catalogue: Catalogue) -> str:
    key = json.dumps([lab.reference, texts])
    return catalogue.cached(f"view {key}", lambda: checked_view(lab, texts), [lab.reference])


def changes(texts: Mapping[str, str], move: Mapping[str, str]) -> Changes:
    return tuple((name, move[name]) for name in texts if move.get(name, texts[name]) != texts[name])


def inline_moves(lab: Lab, texts: Mapping[str, str]) -> list[Changes]:
    """No change, and each change to the main control or to a choice."""
    moves: list[Changes] = [()]
    for name in lab.rendered_ahead:
        stops = lab.controls[name].stops
        if len(stops) > MOST_STOPS:
            raise AuthorError(f"'{name}' has more than {MOST_STOPS} stops; use a larger step")
        moves += (changes(texts, {name: stop}) for stop in stops)
    return list(dict.fromkeys(moves))


def inline_frames(lab: Lab, texts: Mapping[str, str]) -> str:
    """The frames that the page carries, packed and in base64."""
    frames = ((move, frame_at(lab, {**texts, **dict(move)})) for move in inline_moves(lab, texts))
    return base64.b64encode(packed(frames)).decode()

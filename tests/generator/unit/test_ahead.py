"""What the build works out ahead is what Python would say, and is bounded."""

import base64
import gzip
import json
import random
from itertools import combinations

import pytest

from silseup.blocks import frame_files as module
from silseup.blocks.first_moves import likely_numbers
from silseup.blocks.packing import packed
from silseup.blocks.verdicts import MOST_RESPONSES, has_every_verdict, note_marks, verdicts
from silseup.browser.quizzes import answer_of, grade
from silseup.kit.controls import Drawn, Hidden, NumberBox, Slider, TextBox, picker, setter
from silseup.kit.labs import lab
from silseup.kit.markup import join, tag
from silseup.kit.questions import Slip


def unpacked(data):
    entries, old = [], []
    for key, edits in json.loads(gzip.decompress(data)):
        new, at = [], 0
        for edit in edits:
            if isinstance(edit, list):
                at += edit[0]
            else:
                added = [edit] if isinstance(edit, str) else old[at : at + edit]
                new, at = new + added, at + len(added)
        entries.append((key, json.loads("".join(old := new))))
    return entries


def test_packing_loses_nothing():
    dice = random.Random(1)
    pieces = ["<p>", "<b>가</b>", '<i class="a long piece">', "<u>another long one</u>", '\\"', "<"]
    results = [(n, "".join(dice.choices(pieces, k=dice.randrange(30)))) for n in range(300)]
    assert unpacked(packed(results)) == results


def choice(*correct):
    slips = [None if right else Slip(f"slip-{at}", "실수") for at, right in enumerate(correct)]
    spec, marks = {"correct": list(map(bool, correct)), "slips": slips}, note_marks(len(correct))
    answer = answer_of(spec, marks)
    found = unpacked(base64.b64decode(verdicts(answer)))
    assert all(result == grade(spec, response, marks) for response, result in found)
    return [tuple(map(int, response)) for response, _ in found], has_every_verdict(answer)


def test_each_way_to_answer_a_choice_has_the_grader_s_result():
    assert choice(0, 1, *[0] * 18) == ([(), *combinations(range(20), 1)], True)
    picks, is_whole = choice(1, 0, 1, 0, 0, 0, 0, 1)
    assert is_whole
    assert sorted(picks) == sorted(pick for n in range(9) for pick in combinations(range(8), n))


def test_many_options_with_several_answers_keep_the_likeliest():
    picks, is_whole = choice(*[0, 1] * 10)
    right = tuple(range(1, 20, 2))
    assert (len(set(picks)), is_whole) == (MOST_RESPONSES, False)
    assert {(), (19,), right, right[2:], (0, *right)} <= set(picks)


def files_of(function, **controls):
    """The settings in each file, once each of its frames has been held to the lab."""
    made = lab("실습", main=Slider("첫째", 0, 100, value=1), **controls)(function)
    texts = {name: control.default for name, control in made.controls.items()}
    found = module.frame_files(made, texts, made.frame(texts)["view"])
    files = {names: unpacked(data) for names, data in found["files"].items()}
    for frames in files.values():
        assert all(frame == made.frame(texts | dict(move)) for move, frame in frames)
    moves = {
        names: [" ".join(dict(move).values()) for move, _ in frames]
        for names, frames in files.items()
    }
    return moves, found["grids"]


def test_every_kind_of_first_move_has_a_file():
    def view(**values):
        return join(
            repr(values),
            picker("열", "column", {"a": "가", "b": "나"}, "a"),
            Slider("그린 것", 0, 1, step=0.5, value=0).draw("drawn", "0"),
            setter("둘 다", second=2.0, main=7),
            setter("첫째만", main=7, second=0),
            setter("숨은 것", kept="yes"),
            tag("div", data_drag_x="tall 0 1", data_drag_y="main 0 100"),
        )

    moves, grids = files_of(
        view,
        second=Slider("둘째", 0, 2, value=0),
        tall=Slider("높이", 0, 1, value=0),
        column=Drawn(),
        drawn=Drawn(),
        kept=Hidden(),
        count=NumberBox("수", value="50"),
        word=TextBox("글", value="가"),
    )
    assert set(moves.pop("count")) == {"", *map(str, range(101))} - {"50"}
    assert grids == {"main tall": {"tall": ["0", "1"], "main": [*map(str, range(0, 101, 5))]}}
    assert moves == {
        "second": ["1", "2"],
        "tall": ["1"],
        "column": ["a", "b"],
        "drawn": ["0", "0.5", "1"],
        "kept": ["yes"],
        "main second": ["7 2"],
        "main tall": [f"{main} 1" for main in range(0, 101, 5)],
    }


@pytest.mark.parametrize(
    ("start", "some"),
    [("0.327", "0 0.5 0.50 1 0.328"), ("1500", "100 2000 1501"), ("-3", "-40 2"), ("0.0", "0.1")],
)
def test_a_number_box_has_round_numbers_and_neighbours(start, some):
    assert set(some.split()) <= set(likely_numbers(start))


def test_a_huge_slow_or_failing_control_only_goes_without_frames(monkeypatch):
    slow_calls = []

    def view(main, huge, slow, failing):
        slow_calls.extend([slow] * bool(slow))
        return str(1 / (failing - 2))

    monkeypatch.setattr(module, "process_time", lambda: len(slow_calls) * 0.5)
    moves, _ = files_of(
        view,
        huge=Slider("큰 것", 0, 10**4, value=0),
        slow=Slider("느린 것", 0, 100, value=0),
        failing=Slider("틀린 것", 0, 3, value=0),
    )
    assert moves == {"failing": ["1", "3"]}
    assert slow_calls == [1, 2, 3]

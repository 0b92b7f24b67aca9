import re

import pytest
from whole_course import DRILLS

from labs.shared import slips
from silseup.browser.quiz_form import form_body
from silseup.kit.korean import PARTICLES, agreeing
from silseup.kit.numbers import decimal, truncated
from silseup.kit.questions import Numeric, Slip, cut_off

SEEDS = range(150)
NUMBER_AND_PARTICLE = re.compile(rf"([\d%])({'|'.join(PARTICLES)})(?![가-힣])")


def wrong_responses(answer):
    """Each wrong response that the question foresees, with its slip."""
    if not isinstance(answer, Numeric):
        wrong = [(at, option) for at, option in enumerate(answer.options) if not option.correct]
        return [(str(at), option.slip) for at, option in wrong]
    typed = [(decimal(each.value, answer.places), each.slip) for each in answer.mistakes]
    cut = decimal(truncated(answer.value, answer.places), answer.places)
    return [*typed, (cut, cut_off())] if answer.places and cut != answer.solution else typed


@pytest.mark.parametrize("drill", DRILLS.values(), ids=DRILLS)
def test_a_drill_accepts_its_solution_and_names_each_slip(drill):
    forms = set()
    for seed in SEEDS:
        question = drill.question(seed)
        answer = question.answer
        right = [answer.solution] if isinstance(answer, Numeric) else list(map(str, answer.right))
        assert answer.grade(right).verdict == "correct", seed
        for response, slip in wrong_responses(answer):
            grade = answer.grade([response])
            assert (grade.verdict, grade.slip) == ("wrong", slip), (seed, response)

        form = form_body(question)
        assert seed % 10 or form == form_body(drill.question(seed))
        text = re.sub("<[^>]+>", "", re.sub(r"</(p|td|th|div|label)>", " ", form))
        assert not re.search(r"\bNone\b|\bnan\b|\d\.\d{7}", text), seed
        for number, particle in NUMBER_AND_PARTICLE.findall(text):
            assert particle == agreeing(number, particle), (seed, text)
        forms.add(form)
    assert len(forms) > len(SEEDS) / 6


def test_every_slip_of_the_curriculum_is_drilled():
    questions = (drill.question(seed) for drill in DRILLS.values() for seed in range(20))
    drilled = {slip for question in questions for _, slip in wrong_responses(question.answer)}
    assert {
        cut_off(),
        *(slip for slip in vars(slips).values() if isinstance(slip, Slip)),
    } <= drilled
    names = {slip.id: slip.name for slip in drilled if slip}
    assert len(names) == len(drilled - {None}), "two slips share an id"

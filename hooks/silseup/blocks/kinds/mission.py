"""`/// mission | ID`: three success conditions, and a goal that Python checks."""

import json

from silseup.blocks.block import Block, block_kind, paragraphs, phrase
from silseup.blocks.catalogue import Catalogue
from silseup.blocks.chrome import eyebrow
from silseup.blocks.frames import frame_at
from silseup.blocks.kinds.lab import control_texts
from silseup.blocks.lesson import Lesson, PlacedLab
from silseup.blocks.problems import AuthorError, look_up
from silseup.kit.language import t
from silseup.kit.markup import Child, Markup, tag

LONGEST_SENTENCE = 2000


def _condition(name: str, text: Child) -> Markup:
    tick = tag("span", class_="tick-box", role="img", aria_label=t("mission.not_done"))
    return tag("li", tick, tag("div", text), data_condition=name)


def _check_goal(placed: PlacedLab, goal: str, solution: object, catalogue: Catalogue) -> None:
    look_up("goal", goal, placed.lab.goals)
    if not isinstance(solution, dict):
        raise AuthorError("write the solution as {control: value}", near="solution")
    lab = placed.lab

    def goals_met(texts: dict[str, str]) -> list[str]:
        key = f"goals {json.dumps([lab.reference, texts])}"
        return catalogue.cached(key, lambda: frame_at(lab, texts)["goals"], [lab.reference])

    if goal in goals_met(placed.texts):
        raise AuthorError(f"the goal '{goal}' is met before the learner acts", near="goal")
    if goal not in goals_met(placed.texts | control_texts(lab, solution)):
        raise AuthorError(f"the solution does not meet the goal '{goal}'", near="solution")


@block_kind("mission")
def mission_block(block: Block, lesson: Lesson) -> Markup:
    block.allow(required=["lab", "goal", "solution"])
    aim, question, model = block.sections("the goal", "a question", "a model explanation")
    above = {placed.lab.name: placed for placed in lesson.labs}
    placed = look_up("lab above this mission", block.options["lab"], above)
    goal = str(block.options["goal"])
    _check_goal(placed, goal, block.options["solution"], lesson.course.catalogue)
    task = lesson.add_task("mission", block.id, repr((placed.lab.name, goal)))

    conditions = [
        _condition("looked", t("mission.look")),
        _condition("changed", t("mission.change")),
        _condition("explained", t("mission.explain")),
    ]
    sentence = tag(
        "label",
        tag("span", phrase(" ".join(question).strip())),
        # Otherwise Back would fill it in again after a reset.
        tag("textarea", name="sentence", rows=2, maxlength=LONGEST_SENTENCE, autocomplete="off"),
    )
    comparison = tag(
        "details",
        tag("summary", t("mission.compare")),
        paragraphs(model),
        tag("small", t("mission.not_graded")),
        class_="explanation",
    )
    return tag(
        "section",
        eyebrow(t("mission.kind")),
        tag("ul", _condition("reached", paragraphs(aim)), class_="conditions goal"),
        tag("ul", conditions, class_="conditions", aria_label=t("mission.conditions")),
        tag("div", sentence, comparison, class_="reflection"),
        tag("p", class_="mission-result", role="status"),
        id=f"mission-{task.id}",
        class_="mission card",
        data_mission=task.id,
        data_stamp=task.stamp,
        data_for=placed.element_id,
        data_goal=goal,
    )

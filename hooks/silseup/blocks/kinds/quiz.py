"""`/// quiz | ID`, a written question, and `/// drill | NAME`, an endless generated one."""

import json
import re
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from markdown.util import HTML_PLACEHOLDER_RE

from silseup.blocks.block import Block, block_kind, paragraphs, phrase
from silseup.blocks.catalogue import Catalogue
from silseup.blocks.chrome import eyebrow, python_status
from silseup.blocks.lesson import Lesson
from silseup.blocks.problems import AuthorError, explain, look_up
from silseup.blocks.time_limit import CALL_SECONDS, time_limit
from silseup.blocks.verdicts import has_every_verdict, note_marks, verdicts
from silseup.browser.quiz_form import form_body
from silseup.browser.quizzes import Spec, answer_of, draw
from silseup.kit.drills import Drill
from silseup.kit.language import t
from silseup.kit.markup import Child, Markup, tag
from silseup.kit.questions import Choices, Option, Question, Slip

FIRST_SEED = 0
OPTION = re.compile(r"[-*] \[([ xX])\](?: +(.*))?")
FEEDBACK = re.compile(r" +> ?(.*)")
FENCE = re.compile(rf"\s*{HTML_PLACEHOLDER_RE.pattern}")
SLIP = re.compile(r" +slip:(.+)")


@dataclass
class WrittenOption:
    text: str
    correct: bool
    more: list[str] = field(default_factory=list)  # indented lines, such as fenced code
    feedback: list[str] = field(default_factory=list)
    slip: Slip | None = None

    @property
    def markup(self) -> Markup:
        if not (more := textwrap.dedent("\n".join(self.more)).rstrip()):
            return phrase(self.text)
        return paragraphs([self.text, more])

    def as_written(self, fences: Mapping[str, str]) -> str:
        more = (fences.get(line.strip(), line.strip()) for line in self.more if line.strip())
        return "\n".join([self.text, *more])


def _slip(expression: str, lesson: Lesson) -> Slip:
    try:
        found = lesson.evaluate(expression)
    except Exception as error:
        raise AuthorError(explain(error), near=f"slip: {expression}") from None
    if not isinstance(found, Slip):
        cause = f"'slip' must give a Slip(id, name), not {found!r}"
        raise AuthorError(cause, near=f"slip: {expression}")
    return found


def _read_options(
    lines: Sequence[str], lesson: Lesson
) -> tuple[Sequence[str], list[WrittenOption]]:
    """The prompt, and the options under it."""
    start = next((at for at, line in enumerate(lines) if OPTION.fullmatch(line)), len(lines))
    options: list[WrittenOption] = []
    for line in lines[start:]:
        if option := OPTION.fullmatch(line):
            options.append(WrittenOption((option[2] or "").strip(), option[1] != " "))
        elif note := FEEDBACK.fullmatch(line):
            options[-1].feedback.append(note[1])
        elif slip := SLIP.fullmatch(line):
            if options[-1].correct:
                raise AuthorError("a right option cannot name a slip", near=line)
            options[-1].slip = _slip(slip[1].strip(), lesson)
        elif not options[-1].feedback and not line[:1].strip():
            options[-1].more.append(line)
        elif FENCE.fullmatch(line):
            options[-1].feedback.append(line.strip())
        elif line.strip():
            expected = "'- [ ] option', an indented '> feedback' or 'slip: NAME', or '---'"
            raise AuthorError(f"expected {expected}", near=line)
    for written in options:
        if not written.as_written({}):
            raise AuthorError("an option of this quiz is empty")
        if not written.feedback:
            cause = "this option needs an indented '> feedback' line"
            raise AuthorError(cause, near=f"] {written.text}")
    return lines[:start], options


def _form(head: Child, body: Child, spec: Spec, quiz_id: str, stamp: str | None) -> Markup:
    return tag(
        "form",
        tag("div", head, class_="quiz-head"),
        tag("div", body, class_="quiz-body"),
        id=f"quiz-{quiz_id}",
        class_="quiz card",
        autocomplete="off",
        data_quiz=quiz_id,
        data_stamp=stamp,
        data_spec=json.dumps(spec),
    )


def _template(packed_verdicts: str) -> Child:
    return tag("template", data_verdicts=packed_verdicts) if packed_verdicts else None


@block_kind("quiz")
def quiz_block(block: Block, lesson: Lesson) -> Markup:
    asked, explanation = block.sections("the question", "a worked explanation", optional=1)
    prompt, written = _read_options(asked, lesson)
    block.allow(["answer", "optional", *(() if written else ("places", "proportion"))])
    optional = block.flag("optional")
    if bool(written) == ("answer" in block.options):
        raise AuthorError("a quiz needs either '- [x]' options or an 'answer' option")
    spec: Spec
    if written:
        spec = {
            "correct": [option.correct for option in written],
            "slips": [option.slip for option in written],
        }
        options = [
            Option(option.markup, option.correct, paragraphs(option.feedback), option.slip)
            for option in written
        ]
        question = Question(paragraphs(prompt), Choices(options), paragraphs(explanation))
        places = (line.strip() for line in block.body if FENCE.fullmatch(line))
        fences = dict(zip(places, block.fences, strict=False))
        right = [(at, each.as_written(fences)) for at, each in enumerate(written) if each.correct]
        notes = [tag("template", option.feedback, data_note=True) for option in options]
        ahead = verdicts(answer_of(spec, note_marks(len(options))))
        if not explanation:
            reasons = [option.feedback for option in options if option.correct]
            question = question._replace(explanation=reasons)
    else:
        block.flag("proportion")
        settings = {name: value for name, value in block.options.items() if name != "optional"}
        expression = str(settings.pop("answer"))
        lesson.course.answer_expressions.setdefault(expression, set()).update(lesson.modules)
        spec = {"expression": expression, "modules": lesson.modules, "settings": settings}
        question = Question(paragraphs(prompt), answer_of(spec), paragraphs(explanation))
        right, notes, ahead = [], [], ""
    task = lesson.add_task("quiz", block.id, repr((question.answer.solution, right)), not optional)
    lesson.course.written_questions[task.id] = question
    lesson.needs_python = True
    number = sum(task.kind == "quiz" for task in lesson.tasks)
    title = t("quiz.optional_title" if optional else "quiz.title", number=number)
    head = [eyebrow(title), python_status(needs_python=not has_every_verdict(question.answer))]
    return _form(head, [form_body(question), notes, _template(ahead)], spec, task.id, task.stamp)


def first_question(drill: Drill, catalogue: Catalogue) -> Markup:
    reference = drill.reference
    with time_limit(CALL_SECONDS):
        return Markup(
            catalogue.cached(f"drill {reference}", lambda: draw(reference, FIRST_SEED), [reference])
        )


@block_kind("drill")
def drill_block(block: Block, lesson: Lesson) -> Markup:
    catalogue = lesson.course.catalogue
    drill = look_up("drill", block.id, catalogue.all(Drill))
    block.allow()
    block.sections()
    lesson.needs_python = True
    lesson.drills.append(drill.name)
    body = first_question(drill, catalogue)
    spec: Spec = {"drill": drill.reference, "seed": FIRST_SEED}
    with time_limit(CALL_SECONDS):
        ahead = catalogue.cached(
            f"verdicts {drill.reference}", lambda: verdicts(answer_of(spec)), [drill.reference]
        )
    head = [eyebrow(t("quiz.drill_title", title=drill.title)), python_status()]
    return _form(head, [body, _template(ahead)], spec, drill.name, stamp=None)

"""`/// exercise | NAME`, a fold-out in which the learner writes a function."""

from silseup.blocks.block import Block, block_kind, paragraphs
from silseup.blocks.chrome import eyebrow
from silseup.blocks.code_box import code_box, run_buttons
from silseup.blocks.exercise_check import check, check_imports
from silseup.blocks.exercise_stamp import right_answers
from silseup.blocks.kinds.figure import highlighted
from silseup.blocks.lesson import Lesson
from silseup.blocks.problems import look_up
from silseup.browser.submission import example
from silseup.kit.exercises import Exercise
from silseup.kit.language import language_tag, t
from silseup.kit.markup import Child, Markup, tag

FEWEST_ROWS = 7


def _step(label: str, content: Child) -> Markup:
    return tag("details", tag("summary", label), content, class_="explanation exercise-step")


def _passed_code() -> Markup:
    """The page shows it once the box holds something else."""
    code = tag("div", tag("pre", tag("code")), class_="scroller", tabindex=0)
    summary = tag("summary", t("exercise.show_passed"))
    return tag("details", summary, code, class_="explanation", hidden=True, data_passed_code=True)


@block_kind("exercise")
def exercise_block(block: Block, lesson: Lesson) -> Markup:
    catalogue = lesson.course.catalogue
    exercise = look_up("exercise", block.id, catalogue.all(Exercise))
    block.allow()
    block.sections()

    def checked() -> tuple[Markup, Child, str]:
        check(exercise)
        solution = highlighted(exercise.code(exercise.solution))
        return solution, example(exercise), right_answers(exercise, catalogue)

    reference = exercise.reference
    solution, first_case, answers = catalogue.cached(f"exercise {reference}", checked, [reference])
    check_imports(exercise, lesson.package_modules)
    task = lesson.add_task("exercise", exercise.name, answers, required=False)
    summary = tag(
        "summary",
        tag(
            "span",
            eyebrow(t("exercise.kind")),
            tag("span", t("exercise.passed_mark"), class_="chip", hidden=True),
        ),
        tag("span", exercise.title),
    )
    form = tag(
        "form",
        tag("div", paragraphs(exercise.task.split("\n")), first_case, class_="prompt"),
        code_box(
            exercise.code(exercise.starter),
            name=f"exercise-{task.id}",
            label=t("exercise.label", title=exercise.title),
            keys=t("exercise.keys"),
            fewest_rows=FEWEST_ROWS,
        ),
        run_buttons(t("exercise.submit")),
        tag("div", role="status", class_="feedback"),
        _passed_code(),
        [
            _step(t("exercise.hint", number=at), paragraphs([hint]))
            for at, hint in enumerate(exercise.hints, 1)
        ],
        _step(t("exercise.show_solution"), tag("div", solution, class_="scroller", tabindex=0)),
        autocomplete="off",
    )
    return tag(
        "details",
        summary,
        form,
        id=f"exercise-{task.id}",
        class_="exercise",
        lang=language_tag(),
        data_exercise=task.id,
        data_stamp=task.stamp,
        data_reference=exercise.reference,
    )

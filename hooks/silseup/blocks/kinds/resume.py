"""`/// resume`: a link to the lesson where the learner left off."""

from silseup.blocks.block import Block, block_kind
from silseup.blocks.lesson import Lesson
from silseup.blocks.outline import link, taught_pages
from silseup.kit.markup import Markup, join, tag


def _candidate(origin: Lesson, target: Lesson) -> Markup:
    return tag(
        "a",
        tag("b", "이어서 학습하기"),
        " ",
        tag("span", target.title),
        href=link(origin, target),
        hidden=True,
        data_lesson=target.name,
        data_tasks=" ".join(":".join(task) for task in target.tasks),
    )


@block_kind("resume")
def resume_block(block: Block, lesson: Lesson) -> Markup:
    """Every lesson's link is in the page, hidden, and the script shows one."""
    block.allow()
    block.sections()
    links = lesson.later(
        lambda: join(_candidate(lesson, target) for target in taught_pages(lesson.course))
    )
    return tag("div", links, class_="resume", data_resume=True)

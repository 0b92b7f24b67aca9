"""`/// class`: a table of the records that a class hands in."""

import json
from textwrap import shorten

from bs4 import BeautifulSoup

from silseup.blocks.block import Block, block_kind
from silseup.blocks.cache import digest
from silseup.blocks.lesson import Lesson
from silseup.blocks.outline import drill_slips, outline
from silseup.blocks.study import button, card, frame, stage, submit
from silseup.browser.study.attempts import WRITTEN, slips_of
from silseup.browser.study.class_list import MOST_FILES
from silseup.browser.study.class_misses import QuestionIndex
from silseup.browser.study.transfer import LARGEST_FILE
from silseup.kit.drills import Drill
from silseup.kit.language import t
from silseup.kit.markup import Markup, tag
from silseup.kit.questions import Slip

LONGEST_TITLE = 90


def _opening(page: Lesson, quiz_id: str) -> str:
    """The first words of a question as the learner reads them, with its Markdown rendered."""
    form = page.html.partition(f'data-quiz="{quiz_id}"')[2].partition("</form>")[0]
    cache = page.course.catalogue.cache
    return cache.get(f"opening {quiz_id}", digest(form), lambda: _prompt_text(form))


def _prompt_text(form: str) -> str:
    prompts = BeautifulSoup(form.partition("<fieldset")[0], "html.parser").find_all(class_="prompt")
    paragraphs = (one for prompt in prompts for one in prompt.find_all("p", recursive=False))
    return shorten(" ".join(one.get_text() for one in paragraphs), LONGEST_TITLE, placeholder="…")


def _question_index(lesson: Lesson) -> Markup:
    """A hand-in text has no room for the wording of questions and slips, so the page holds it."""
    course = lesson.course
    drills = course.catalogue.all(Drill)
    pages = {page.file: page for page in course.lessons}
    index = QuestionIndex(questions={}, slips={})

    def add(name: str, topic: str, title: str, slips: list[Slip]) -> None:
        index["questions"][name] = {"topic": topic, "title": title, "slips": [s.id for s in slips]}
        index["slips"].update(slips)

    for topic in outline(lesson):
        quizzes = [name for kind, name, _ in topic["tasks"] if kind == "quiz"]
        for number, name in enumerate(quizzes, start=1):
            title = t(
                "class.written_question",
                number=number,
                opening=_opening(pages[course.task_places["quiz", name]], name),
            )
            add(
                WRITTEN + name,
                topic["name"],
                title,
                slips_of(course.written_questions[name].answer),
            )
        for name in topic["drills"]:
            title = t("class.drill", title=drills[name].title)
            add(name, topic["name"], title, drill_slips(drills[name], course.catalogue))
    return tag("div", hidden=True, data_index=json.dumps(index, ensure_ascii=False))


@block_kind("class")
def class_block(block: Block, lesson: Lesson) -> Markup:
    block.allow()
    picker = tag(
        "input", type="file", multiple=True, data_largest=LARGEST_FILE, data_most=MOST_FILES
    )
    form = tag(
        "form",
        tag("label", picker, t("class.choose_files"), class_="button primary"),
        tag("small", t("class.drop_files")),
        tag(
            "label",
            tag("b", t("class.paste")),
            tag("textarea", name="pasted", rows=3, spellcheck="false"),
        ),
        tag("small", t("class.paste_note")),
        tag("div", submit(t("class.add")), class_="actions"),
        class_="class-inputs",
        autocomplete="off",
    )
    refusals = tag("div", tag("ul", data_refusals=True), role="alert", class_="class-refusals")
    actions = [
        button(t("class.save_csv"), "csv"),
        button(t("class.print"), "print-table"),
        button(t("class.clear"), "clear"),
    ]
    content = frame(
        block,
        lesson,
        card(t("class.title"), form, refusals),
        stage(),
        tag("div", actions, class_="actions class-actions"),
        lesson.later(lambda: _question_index(lesson)),
    )
    return tag("div", content, data_class=True)

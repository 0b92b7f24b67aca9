"""`/// cell`, Python that the build runs and that the learner can change and run again."""

import hashlib
from functools import partial

from silseup.blocks.block import Block, block_kind
from silseup.blocks.cache import digest
from silseup.blocks.cell_runs import cell_outputs
from silseup.blocks.chrome import eyebrow
from silseup.blocks.code_box import code_box, run_buttons
from silseup.blocks.kinds.figure import highlighted
from silseup.blocks.lesson import Cell, Lesson
from silseup.blocks.problems import AuthorError
from silseup.browser.cells import cell_name
from silseup.kit.language import language_tag, t
from silseup.kit.markup import Markup, tag

LANGUAGES = ("python", "py", "python3")
# web/widgets/cells.ts chooses among these.
NOTES = {
    "waiting": "cell.waiting",
    "earlier": "cell.earlier",
    "running": "code.running",
    "done": "cell.done",
    "error": "code.error",
    "stopped": "cell.stopped",
    "crashed": ("cell.crashed"),
    "earlier-error": "cell.earlier_error",
    "earlier-stopped": "cell.earlier_stopped",
    "edited": "cell.edited",
    "earlier-edited": "cell.earlier_edited",
}


@block_kind("cell")
def cell_block(block: Block, lesson: Lesson) -> Markup:
    block.allow(["raises", "build_only"])
    written = [line for line in block.body if line.strip()]
    fence = block.fences[0].split("\n") if len(block.fences) == len(written) == 1 else [""]
    if fence[0].lstrip(" `~{.").split(" ")[0].rstrip("}").lower() not in LANGUAGES:
        raise AuthorError("a cell block holds one fenced python block, and nothing else")
    code = "\n".join(fence[1:-1])
    blank_lines = len(code) - len(code.lstrip("\n"))
    line = _fence_line(lesson, fence) + 1 + blank_lines
    lesson.cells.append(
        Cell(code.strip("\n"), block.flag("raises"), block.flag("build_only"), line)
    )
    # Outputs and ids depend on the page's other cells.
    return lesson.later(partial(_drawn, lesson, len(lesson.cells), block.argument))


def _fence_line(lesson: Lesson, fence: list[str]) -> int:
    """Where the fence opens in the page's file, which is after the cell before it."""
    lines = [line.expandtabs(4).strip() for line in lesson.source.split("\n")]
    wanted, start = (
        [line.expandtabs(4).strip() for line in fence],
        lesson.cells[-1].line if lesson.cells else 0,
    )
    places = (at for at in range(start, len(lines)) if lines[at : at + len(wanted)] == wanted)
    return next(places, start) + 1


def _cell_id(lesson: Lesson, number: int) -> str:
    """What a learner's edit is saved under: it follows the code when the cell is moved."""
    codes = [cell.code for cell in lesson.cells]
    code = codes[number - 1]
    # Cells with the same code can be told apart only while no cell of the page changes.
    identity = code if codes.count(code) == 1 else (number, codes)
    return hashlib.sha256(ascii((lesson.file, identity)).encode()).hexdigest()[:12]


def _drawn(lesson: Lesson, number: int, title: str) -> Markup:
    if number == 1:
        lesson.cell_outputs = cell_outputs(lesson)
    cell, cell_id = lesson.cells[number - 1], _cell_id(lesson, number)
    name = f"{cell_name(number)} · {title}" if title else cell_name(number)
    coloured = lesson.course.catalogue.cache.get(
        f"listing {lesson.file} {number}", digest(cell.code), lambda: highlighted(cell.code)
    )
    listing = tag("div", coloured, class_="cell-listing scroller", tabindex=0)
    # No output holds a `section`, so the next closing one is this one's.
    output = tag("section", lesson.cell_outputs.get(number), data_output=True)
    card = partial(
        tag, id=f"cell-{cell_id}", class_="code-cell", data_cell=cell_id, data_state="preview"
    )
    if cell.build_only:
        return card(
            "section",
            eyebrow(name),
            listing,
            tag("small", t("cell.build_only"), lang=language_tag()),
            output,
        )
    is_first = all(earlier.build_only for earlier in lesson.cells[: number - 1])
    return card(
        "form",
        eyebrow(name),
        listing,
        code_box(
            cell.code, name=f"cell-{cell_id}", label=t("cell.label", name=name), keys=t("cell.keys")
        ),
        run_buttons(t("cell.submit"), tag("span", role="status")),
        tag("p", class_="cell-stale"),
        output,
        _notes() if is_first else None,
        lang=language_tag(),
        autocomplete="off",
        data_number=number,
        data_raises=cell.raises,
    )


def _notes() -> Markup:
    notes = [tag("span", t(key), data_note=name) for name, key in NOTES.items()]
    return tag("template", notes, data_cell_notes=True)

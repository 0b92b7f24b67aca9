"""`/// lab | NAME`: a lab, complete in the page."""

import json
from collections.abc import Mapping
from typing import Any

from silseup.blocks.block import Block, block_kind
from silseup.blocks.chrome import eyebrow, python_status
from silseup.blocks.frame_files import frame_index
from silseup.blocks.frames import first_view, inline_frames
from silseup.blocks.lesson import Lesson, PlacedLab
from silseup.blocks.outline import link, taught_pages
from silseup.blocks.problems import AuthorError, look_up
from silseup.kit.labs import Lab
from silseup.kit.language import t
from silseup.kit.markup import Markup, tag


def control_texts(lab: Lab, values: Mapping[str, Any]) -> dict[str, str]:
    texts = {}
    for name, value in values.items():
        try:
            texts[name] = look_up("control", name, lab.controls).spelled(value)
        except ValueError as error:
            raise AuthorError(f"unknown value for '{name}': {error}", near=f"{name}:") from None
    return texts


def _tool(label: str, action: str) -> Markup:
    kind = "reset" if action == "reset" else "button"
    return tag("button", label, type=kind, class_="link-button", data_action=action)


def _lesson_addresses(page: Lesson) -> Markup:
    """For `lesson_link`. They are links, so that the bundles rewrite them like any other."""
    links = [
        tag("a", href=link(page, each), data_lesson=each.name) for each in taught_pages(page.course)
    ]
    return tag("div", links, hidden=True, data_lessons=True)


@block_kind("lab")
def lab_block(block: Block, lesson: Lesson) -> Markup:
    catalogue = lesson.course.catalogue
    lab = look_up("lab", block.id, catalogue.all(Lab))
    block.allow([*lab.controls, "pin"])
    block.sections()
    pinned = block.flag("pin")
    if pinned and lesson.has_pinned_lab:
        raise AuthorError("a page can pin only one lab", near="pin")
    chosen = {name: value for name, value in block.options.items() if name != "pin"}
    defaults = {name: control.default for name, control in lab.controls.items()}
    texts = defaults | control_texts(lab, chosen)

    earlier = sum(placed.lab is lab for placed in lesson.labs)
    element_id = f"lab-{lab.name}" + (f"-{earlier + 1}" if earlier else "")
    lesson.labs.append(PlacedLab(lab, element_id, texts))
    lesson.needs_python = True
    lesson.has_pinned_lab |= pinned

    key = json.dumps([lab.reference, texts])
    view = first_view(lab, texts, catalogue)
    frames = catalogue.cached(f"frames {key}", lambda: inline_frames(lab, texts), [lab.reference])
    controls: list[Markup] = []
    above: list[Markup] = []  # what need not stay in view while the learner scrolls
    for name, control in lab.controls.items():
        place = controls if control.stays_in_view else above
        place.append(control.draw(name, texts[name]))
    tools = [
        _tool(t("lab.reset"), "reset"),
        _tool(t("lab.copy_link"), "link"),
        _tool(t("lab.enlarge"), "enlarge"),
    ]
    form = tag(
        "form",
        tag("div", eyebrow(t("lab.kind")), tag("b", lab.title), class_="lab-head"),
        above,
        tag("div", controls, class_="lab-controls"),
        tag("div", Markup(view), class_="lab-view"),
        tag("div", python_status(), tag("span", tools, class_="lab-tools"), class_="lab-foot"),
        autocomplete="off",
    )
    section = tag(
        "section",
        form,
        tag("template", data_frames=frames, data_index=frame_index(lab, texts, lesson)),
        lesson.later(lambda: _lesson_addresses(lesson)),
        id=element_id,
        class_="lab card",
        aria_label=t("lab.title", title=lab.title) + (f" ({earlier + 1})" if earlier else ""),
        data_lab=lab.name,
        data_state="preview",
        data_reference=lab.reference,
        data_packages=" ".join(lab.packages) or None,
    )
    return tag("div", section, class_="pinned") if pinned else section

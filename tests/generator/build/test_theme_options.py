import re

import pytest
from courses import CONFIG, TinyCourse

from silseup.site.palette import palette_of

LIGHT, DARK = {"scheme": "default", "primary": "deep purple"}, {"scheme": "slate"}


@pytest.mark.parametrize(
    ("option", "schemes", "initial"),
    [
        (None, ["default", "slate"], None),
        ({"primary": "red"}, ["default", "slate"], None),
        (DARK, ["slate"], "slate"),
        ([DARK, LIGHT], ["slate", "default"], "slate"),
        ([{"media": "(prefers-color-scheme)"}, LIGHT, DARK], ["default", "slate"], None),
    ],
)
def test_the_palette_chooses_the_schemes(option, schemes, initial):
    palette = palette_of(option)
    assert (list(palette.colours), palette.initial) == (schemes, initial)


def test_a_course_may_be_in_a_folder_named_material(tmp_path):
    assert "data-lab" in TinyCourse(tmp_path / "material").render("/// lab | square\n///")


def test_the_build_names_whatever_will_have_no_effect(course):
    options = "custom_dir: own, features: [navigation.tabs, content.code.copy], font: {text: Lato}"
    config = CONFIG.replace("language: ko", f"language: ko, {options}")
    course.write("mkdocs.yml", config + "extra: {version: {provider: mike}}\n")
    course.write("own/partials/header.html", "<header></header>")
    course.write(
        "docs/index.md",
        """
        ---
        hide: [toc]
        ---
        ```mermaid
        graph LR
        ```

        ```python
        x = 1  # (1)!
        ```

        ````markdown
        ```mermaid
        ```
        ````
        """,
    )
    result = course.build("--strict")
    warnings = [line for line in result.stderr.splitlines() if line.startswith("WARNING")]
    named = [
        "theme.font",
        "navigation.tabs",
        "extra.version",
        "partials/header.html",
        "docs/index.md:2: 'hide'",
        "docs/index.md:4: the course theme shows this mermaid fence",
        "docs/index.md:8: the course theme shows no code annotations",
    ]
    assert result.exit_code != 0
    for name, warning in zip(named, warnings, strict=True):
        assert name in warning


def test_what_has_grown_too_large_is_named_with_its_largest_part(course):
    limits = "extra: {size_limits: {page: 0.001, python: 1, bundle: 1}}"
    course.write("mkdocs.yml", CONFIG + limits)
    course.write("docs/index.md", "# 처음\n\n/// lab | square\n///")
    result = course.build(SILSEUP_DOWNLOADS="1")
    assert result.exit_code == 0, result.stderr
    for warning in (
        r"docs/index.md is .* largest part is #lab-square",
        r"Python that docs/index.md downloads is .* largest part is python-wasm",
        r"course.html is .* largest part is assets/silseup/python-wasm",
    ):
        assert len(re.findall(warning, result.stderr)) == 1, result.stderr

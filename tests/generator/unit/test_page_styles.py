"""The styles and fonts that a page does without."""

import re

import tinycss2
from fontTools.ttLib import TTFont

from silseup.kit.formulas import UNUSUAL_STRETCHY, with_font_chosen
from silseup.site.assets import STATIC
from silseup.site.material_styles import trimmed, whole_styles


def rules(css, within=""):
    for rule in tinycss2.parse_stylesheet(css, True, True):
        assert rule.type != "error"
        if rule.type == "qualified-rule":
            yield within, tinycss2.serialize(rule.prelude)
        elif rule.lower_at_keyword in ("media", "supports", "keyframes"):
            yield from rules(tinycss2.serialize(rule.content), tinycss2.serialize(rule.prelude))


def test_material_keeps_whole_rules_for_all_that_markdown_and_the_theme_draw():
    css = trimmed(whole_styles(), frozenset({"teal"}), has_blog=True)
    whole, kept = set(rules(whole_styles())), set(rules(css))
    assert kept < whole
    for _, selector in whole - kept:
        assert re.search(r"^:root$|\.md-(?!typeset|grid|main|skip|post|tag)|color-\w+=", selector)
        assert "primary=teal]" not in selector or ".md-" in selector
    assert not any(".md-search__form" in selector for _, selector in kept)
    assert "--md-admonition-icon--note:url" in css
    assert "--md-toc-icon" not in css


def test_a_formula_gets_the_larger_font_for_just_the_signs_that_need_it():
    common, stretchy = (
        set(map(chr, TTFont(STATIC / f"fonts/math-{name}.woff2").getBestCmap()))
        for name in ("common", "stretchy")
    )
    assert set(filter(UNUSUAL_STRETCHY.match, stretchy)) == stretchy - common
    assert with_font_chosen("<math><mo>&#x27E8;</mo></math>").startswith("<math data-stretchy>")

"""Formulas between dollar signs, in the questions that drills generate.

The browser draws those questions too, and math-core, which typesets pages, does not run there.
So they go through latex2mathml, which is pure Python.
"""

import re
from dataclasses import replace
from functools import lru_cache

from silseup.kit.markup import Child, Markup, join
from silseup.kit.questions import Numeric, Question

# Dollar signs that mean money, as in $10~$20, 10$~20$ and cost($).
PRICES = r"\$\d[^$]*\$\d|(?<=\d)\$[^$\\^_]*\d\$|\$\)"
FORMULA = re.compile(rf"(?<!\\)(?!{PRICES})(\$\$?)(?!\s)((?:\\.|[^\\$\n])+)(?<!\s)\1")
CODE_OR_TAG = re.compile(r"(<code\b.*?</code>|<[^>]*>)", re.DOTALL)
# Signs whose larger sizes are a third of the maths font, so most pages do without them.
UNUSUAL_STRETCHY = re.compile(
    "[\u0330\u0333\u033f\u034d\u20d0\u20d1\u20e1\u20ec-\u20ef⅀⇕∐∛∜∬-∯⋀-⋃⌈-⌋⎰⎱⎴⎵⏜-⏡❲❳⟅⟆⟦-⟯⦀⨀-⨆⨌]"
)


def with_font_chosen(mathml: str) -> str:
    """Marks a formula that needs the larger font."""
    is_unusual = UNUSUAL_STRETCHY.search(Markup(mathml).unescape())
    return mathml.replace("<math", "<math data-stretchy", 1) if is_unusual else mathml


@lru_cache(maxsize=1024)
def _mathml(latex: str, display: bool) -> str:
    # Served only to a course that has such a formula.
    from latex2mathml.converter import convert

    mathml = convert(latex, display="block" if display else "inline")
    if unknown := re.search(r"\\[A-Za-z]+|<mi>&</mi>", mathml):
        name = unknown[0].replace("<mi>&</mi>", "&")
        raise ValueError(f"a drill cannot typeset '{name}' in ${latex}$")
    return with_font_chosen(mathml)


def _typeset(child: Child) -> Child:
    def mathml(formula: re.Match[str]) -> str:
        return _mathml(str(Markup(formula[2]).unescape()), formula[1] == "$$")

    html = join(child)
    if "$" not in html:
        return child if child is None or isinstance(child, str) else html
    pieces = CODE_OR_TAG.split(html)
    pieces[::2] = [FORMULA.sub(mathml, text).replace(r"\$", "$") for text in pieces[::2]]
    return Markup("".join(pieces))


def with_formulas(question: Question) -> Question:
    """The question, with the formulas in each of its texts typeset."""
    answer = question.answer
    if isinstance(answer, Numeric):
        mistakes = [each._replace(feedback=_typeset(each.feedback)) for each in answer.mistakes]
        answer = replace(answer, mistakes=mistakes, working=_typeset(answer.working))
    else:
        options = [
            each._replace(text=_typeset(each.text), feedback=_typeset(each.feedback))
            for each in answer.options
        ]
        answer = replace(answer, options=options)
    prompt, explanation = _typeset(question.prompt), _typeset(question.explanation)
    return question._replace(prompt=prompt, answer=answer, explanation=explanation)

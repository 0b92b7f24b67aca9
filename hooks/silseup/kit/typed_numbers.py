"""Reading a number as learners really type it."""

import re
from typing import NamedTuple
from unicodedata import normalize

LONGEST_ANSWER = 40

_NUMBER = r"(?:\d+\.?\d*|\.\d+)"
_ANSWER = re.compile(
    rf"(?:약|=|≈)? ?(?P<sign>[-+]?)(?P<top>{_NUMBER}) ?(?:[/÷⁄] ?(?P<bottom>{_NUMBER}) ?)?"
    r"(?:(?P<percent>%|퍼센트|프로)|통|명|건|개|원|장|번|배)?",
    re.ASCII,
)
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])")


class Typed(NamedTuple):
    value: float
    bare: bool  # neither a fraction nor a percentage, so `80` might mean 80%


def read_number(text: str) -> Typed | None:
    """`.8`, `4/5`, `8 ÷ 10`, `80 %`, `0,8`, `０．８`, `1,200원`. None for anything else."""
    text = text.strip()
    if len(text) > LONGEST_ANSWER:
        return None
    text = " ".join(normalize("NFKC", text).replace("−", "-").split())
    text = _THOUSANDS.sub(lambda found: found[0].replace(",", ""), text).replace(",", ".")
    found = _ANSWER.fullmatch(text)
    if not found or not (bottom := float(found["bottom"] or 1)):
        return None
    value = float(found["sign"] + found["top"]) / bottom / (100 if found["percent"] else 1)
    return Typed(value, bare=not (found["bottom"] or found["percent"]))

"""Search in this course, and in one with several times its text."""

import gzip
import json
from functools import partial
from random import Random
from statistics import median

from bench.stopwatch import side_by_side, timed

TIMES_THE_COURSE = (1, 5)
QUERIES = ("ㅈ", "이", "특이도는", "모델이 틀린 이유", "roc 곡선 아래", "없는낱말", "데이터")


def _larger(index, times):
    """Each further copy has pages of its own, with the words of each section in another order."""
    dice = Random(0)

    def copy_of(section, copy):
        words = section["text"].split()
        text = " ".join(dice.sample(words, len(words)))
        return section | {"page": f"{section['page']} {copy}", "text": text}

    more = [copy_of(one, copy) for copy in range(1, times) for one in index["sections"]]
    return index | {"sections": index["sections"] + more}


def _searched(page, query):
    ask = f"""window.before = $('.search-results').firstChild;
        $('[name=query]').select();
        type($('[name=query]'), {json.dumps(query)})"""
    shown = "!$('.search-results').hidden && $('.search-results').firstChild !== before"
    return timed(page, ask, shown)


def _visit(url, site, page, times):
    [file] = site.glob("assets/**/search-index.*")
    index = _larger(json.loads(gzip.decompress(file.read_bytes())), times)
    body = gzip.compress(json.dumps(index, ensure_ascii=False).encode())
    page.route(f"**/{file.name}", lambda route: route.fulfill(body=body))
    page.goto(url + "download/", wait_until="networkidle")
    yield "the first query, typed at once", _searched(page, "손쉬운 방법")
    later = [_searched(page, query) for query in QUERIES]
    yield "a later query", median(later)
    yield "the slowest of them", max(later)


def measure(browser, url, site):
    title = "Search, in times this course's text"
    yield from side_by_side(browser, title, TIMES_THE_COURSE, partial(_visit, url, site))

import re
from urllib.parse import unquote

import pytest
from bs4 import BeautifulSoup
from learner import live_lab, search
from playwright.sync_api import expect

TAUGHT_IN = {
    "threshold": ["임계값", "임계값이", "임곗값", "기준값을", "threshold", "임계 값", "임곅"],
    "f1": ["조화평균이란", "조화 평균", "F1", "f1이란", "Ｆ１"],
    "confusion-matrix": ["혼동행렬", "오차 행렬을", "오탐", "FP", "1종오류", "Confusion Matrix"],
    "precision-recall": [
        "recall",
        "재현률",
        "민감도는",
        "precision",
        "정밀도",
        "recall이 뭐야",
        "재혀",
        "정밀ㄷ",
        "정밇",
    ],
    "accuracy": ["정확ㄷ", "정분류율", "정확도가", "accuracy"],
    "base-rate": ["특이도"],
    "curves": ["ROC", "auc"],
    "multiclass": ["균형 정확도", "kappa"],
}

FIRST_HITS = """async (queries) => {
  const box = document.querySelector("[name=query]");
  const firsts = [];
  for (box.value of queries) {
    box.dispatchEvent(new Event("input"));
    await new Promise((searched) => setTimeout(searched));
    firsts.push(document.querySelector(".search-results a")?.href);
  }
  return firsts;
}"""


def test_the_lesson_that_teaches_it_comes_first(visit, server):
    page = visit("glossary/")
    firsts = {
        query: search(page, query)
        .first.get_attribute("href")
        .removeprefix(server.url)
        .split("/")[1]
        for queries in TAUGHT_IN.values()
        for query in queries
    }
    assert firsts == {query: name for name, queries in TAUGHT_IN.items() for query in queries}


def letters(text):
    return re.sub(r"\W", "", text.lower())


def test_every_glossary_name_leads_to_the_passage_that_teaches_it(visit, server, site):
    page = visit("glossary/")
    entries = page.locator(".entry").evaluate_all(
        """entries => entries.map(entry => [
          entry.querySelector("h3").firstChild.textContent,
          entry.querySelector(".entry-foot > span")?.textContent.replace("다른 이름: ", "") ?? "",
          entry.querySelector(".entry-foot a").href,
        ])"""
    )
    assert len(entries) > 60
    search(page, "정밀도")
    lessons, astray, untaught = {}, [], []
    for term, others, link in entries:
        names = [term, *filter(None, others.split(", "))]
        firsts = page.evaluate(FIRST_HITS, names)
        astray += [name for name, first in zip(names, firsts, strict=True) if first != link]
        path, anchor = unquote(link.removeprefix(server.url)).split("#")
        if path not in lessons:
            html = (site / path / "index.html").read_text("utf-8")
            lessons[path] = BeautifulSoup(html, "html.parser")
        target = lessons[path].find(id=anchor)
        passage = target.parent if target.name == "span" else target
        text = letters(passage.text + re.sub(r"\(.*?\)", "", passage.text))
        if passage.name == "h1" or not any(letters(name) in text for name in names):
            untaught.append(term)
    assert (astray, untaught) == ([], [])


def test_words_outside_the_glossary_are_found_through_particles_and_spacing(visit):
    page = visit("glossary/")
    for query in ("손쉬운 방법을", "손쉬운방법", "손쉬", "손쉬우", "손쉬운 방ㅂ"):
        expect(search(page, query).first).to_have_attribute("href", re.compile("threshold/#"))


@pytest.mark.warm
def test_labs_and_answers_are_not_searched(visit):
    page = visit("lessons/threshold/")
    for query in (
        "처음으로 링크 복사 크게 보기",
        "새로 들어오는 메일이 없으니 거짓 경보도",
        "(((<",
    ):
        assert search(page, query).filter(has_text="4. 임계값").count() == 0


@pytest.mark.sample("single file")
def test_search_works_by_keyboard_from_disk(page, on_disk):
    page.goto(on_disk("lessons/f1.html"))
    search(page, "임곗값은")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    live_lab(page, "threshold")
    expect(page.locator(".search-results")).to_be_hidden()


def test_a_query_outlives_a_reload(visit):
    page = visit("glossary/")
    search(page, "리콜")
    page.reload()
    expect(page.locator(".search-results a").first).to_contain_text("재현율")

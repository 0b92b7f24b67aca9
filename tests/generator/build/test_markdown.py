"""Markdown as authors write it, in the site and in both bundles."""

import base64
import re
from unicodedata import normalize
from urllib.parse import quote, unquote, urljoin
from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup
from courses import TinyCourse

DECOMPOSED = normalize("NFD", "그림.png")
PICTURES = f"""\
# 그림

<img src="a.png" width="300" alt="점"> <img src=../a.png alt="점">

<p><IMG SRC='./a.png' srcset="a.png 2x" alt="점"></p>

![점](a.png) ![점]({DECOMPOSED}) ![점]({quote(DECOMPOSED)}) ![점](그림.png) <img src="그림.png">

<a href="usual.md#모음">가</a> <a href="../usual/">나</a> [다](../usual/)

=== "하나"
    첫째
"""
USUAL = """\
# 모음

!!! note "알림"
    본문[^1]은 10~20쪽, 30~40쪽이고 ~~취소~~는 ==강조== ++ctrl+c++입니다.

??? tip "접기"
    접힌 글

=== "하나"
    첫째

=== "둘"
    둘째

- [x] 한 일

/// tab | 셋
다른 문법
///

3. 셋째

[^1]: 각주입니다.
"""
POWERS = {
    "2**3은 8이고 3**2는 9입니다.": [],
    r"2\*\*3과 \*\*kwargs와 \$\$": [],
    "x**2 + y**2, 2**n, x**y, a ** b, 2*3*4": [],
    "**F1**(조화평균)과 **TP**2개, **2**3": ["F1", "TP", "2"],
    "<code>#!calc $$</code>": [],
    "`#!calc '$$ x**2'`와 `x**2`": [],
}
QUIZ = """\
/// quiz | pick-code
맞는 코드는?

- [x] 첫째
    ```python
    if n:
        r = tp / n
    ```
    > 맞습니다.
- [ ]
    ```python
    r = tp / n
    ```
    > 0으로 나눌 수 있습니다.
    ```python
    1 / 0
    ```
///
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("markdown"))
    pages = {
        "pictures": PICTURES,
        "usual": USUAL,
        "powers": "\n\n".join(POWERS),
        "quiz": QUIZ,
        "moved": "```\n앞의 코드\n```\n\n" + QUIZ.replace("pick-code", "moved"),
        "changed": QUIZ.replace("pick-code", "changed").replace("if n:", "if n > 0:"),
    }
    for name, markdown in pages.items():
        course.write(f"docs/lessons/{name}.md", markdown)
    for name in ("a.png", DECOMPOSED):
        course.write(f"docs/lessons/{name}", b"picture")
    return course.built(SILSEUP_DOWNLOADS="1").site


def article(site, name):
    html = (site / "lessons" / name / "index.html").read_text("utf-8")
    return BeautifulSoup(html, "html.parser").article


def test_a_picture_is_found_however_its_address_is_written(site):
    def paths(page, base):
        return [unquote(urljoin(base, picture["src"])) for picture in page.select("img")]

    hosted = paths(article(site, "pictures"), "lessons/pictures/")
    assert [(site / path).read_bytes() for path in hosted] == [b"picture"] * 8
    with ZipFile(next(site.glob("*/course.zip"))) as archive:
        page = BeautifulSoup(archive.read("lessons/pictures.html"), "html.parser").article
        assert [archive.read(path) for path in paths(page, "lessons/")] == [b"picture"] * 8
    links = [link["href"] for link in page.select("p > a")][:3]
    assert links == ["usual.html#모음", "usual.html", "usual.html"]
    single = next(site.glob("*/course.html")).read_text("utf-8")
    assert single.count(base64.b64encode(b"picture").decode() + '"') == 8


def test_the_usual_extensions_need_no_setting(site):
    page = article(site, "usual")
    expected = {
        ".admonition-title": "알림",
        "summary": "접기",
        ".tabbed-labels": "하나둘",
        "del": "취소",
        "mark": "강조",
        ".keys": "Ctrl+C",
        ".task-list-item": "한 일",
        "ol[start='3']": "셋째",
        ".footnote li": "각주입니다.\xa0↩",
    }
    assert {part: page.select_one(part).text.strip() for part in expected} == expected
    assert "10~20쪽, 30~40쪽" in page.text


def test_pages_do_not_share_their_tabs_in_the_single_file(site):
    single = next(site.glob("*/course.html")).read_text("utf-8")
    assert len(set(re.findall(r'name="([^"]*__tabbed_1)"', single))) == 2


def test_asterisks_that_compute_stay(site):
    paragraphs = article(site, "powers").select(":scope > p")
    for paragraph, (written, bold) in zip(paragraphs, POWERS.items(), strict=True):
        assert [each.text for each in paragraph.select("strong, em")] == bold
        assert paragraph.text.count("*") == written.count("*") - 4 * len(bold)


def test_an_option_and_its_feedback_can_hold_code(site):
    page = article(site, "quiz")
    codes = [option.pre.text for option in page.select(".option")]
    assert codes == ["if n:\n    r = tp / n\n", "r = tp / n\n"]
    assert "highlight" in str(page.select("template")[1])
    names = ("quiz", "moved", "changed")
    first, moved, changed = (article(site, name).form["data-stamp"] for name in names)
    assert first == moved != changed

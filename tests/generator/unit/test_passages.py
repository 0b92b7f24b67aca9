import pytest

from silseup.blocks.catalogue import Catalogue
from silseup.blocks.lesson import Course, Lesson, Term
from silseup.site.page_scan import scan_page
from silseup.site.passages import anchor_passages

ANCHOR = '<span id="term-양성"></span>'


@pytest.mark.parametrize(
    "html",
    [
        "<p>양성이 나옵니다.</p>\n<p><b>위양성</b></p>\n<p class='a'>@<b>양성(positive)</b></p>",
        "<p>양성</p><ul><li>@이것이 <strong>Positive</strong>입니다.</li></ul>",
        "<p>양성</p><table><tr><td>@첫째</td><td><b>양성</b></td></tr></table>",
        '<h1 id="a">양성</h1><p>양성</p><h2 id="b">@양성이란</h2>',
        "<form><p><b>양성</b></p></form><p>위양성</p><p>@양성은 찾는 쪽입니다.</p>",
        "<noscript><p><b>양성</b></p></noscript><p>@양성은 찾는 쪽입니다.</p>",
        '<h1 id="a">@제목</h1><p>이름이 나오지 않습니다.</p>',
        "<p>양성</p><p>@<b>양(陽)성</b></p>",
        "@",
    ],
)
def test_the_anchor_goes_where_the_term_is_taught(html, tmp_path):
    terms = [Term(["양성", "positive"], "one.md", "term-양성")]
    lesson = Lesson(Course(Catalogue(tmp_path), terms=terms), "one.md", "")
    anchored, scan = anchor_passages(html.replace("@", ""), lesson)
    assert anchored == html.replace("@", ANCHOR)
    again = scan_page(anchored)
    assert sorted(scan.ids) == sorted(again.ids)
    assert [each.ids for each in scan.passages] == [each.ids for each in again.passages]
    assert [each.ids for each in scan.sections] == [each.ids for each in again.sections]

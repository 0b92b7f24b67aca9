import re

from courses import ROOT
from playwright.sync_api import expect
from server import PagesServer

DRILL = r"""
from silseup.kit.drills import drill
from silseup.kit.questions import Numeric, Question

@drill("반", topic="drill")
def half(dice):
    n = dice.between(1, 10**6)
    return Question(rf"$\frac{{{2 * n}}}{{2}} < x$, $10~$20 <b>", Numeric(n, places=0), f"$x={n}$")
"""


def test_formulas_bring_their_font_and_drills_typeset_their_own(course, page):
    course.write("labs/halves.py", DRILL)
    course.write("docs/maths.md", (ROOT / "tests/samples/university-maths.md").read_bytes())
    course.write("docs/drill.md", "# 반\n\n/// drill | half\n///")
    course.render("# 처음")
    assert "Noto Sans Math" in (course.site / "notices.txt").read_text("utf-8")
    course.bundle()
    single_file = (course.root / "dist/course.html").as_uri()

    fetched = set()
    page.on("request", lambda request: fetched.update(re.findall(r"/math-(\w+)", request.url)))

    def fonts_fetched_by(url):
        page.goto(url)
        page.evaluate("document.body.offsetHeight, document.fonts.ready.then(() => {})")
        return fetched

    with PagesServer(course.site) as server:
        assert fonts_fetched_by(server.url) == set()
        assert fonts_fetched_by(server.url + "drill/") == {"common"}
        assert fonts_fetched_by(server.url + "maths/") == {"common", "rare", "stretchy"}
        bracket = page.locator("mo:text-is('[')").bounding_box()
        assert bracket["height"] > 50

        for url in (server.url + "drill/", single_file + "#drill.html"):
            page.goto(url)
            numerator = page.locator(".prompt mfrac mn").first
            before = numerator.text_content()
            page.get_by_role("button", name="새 문제").click()
            expect(numerator).not_to_have_text(before)
            expect(page.locator(".prompt")).to_contain_text("2<x, $10~$20 <b>")

"""The widgets on other themes, and the course theme with an author's changes."""

import shutil
import sys

from courses import CONFIG, run
from host_sites import LESSON, MATERIAL, MKDOCS_THEME, POST, host_site
from playwright.sync_api import expect
from server import PagesServer

ALL_STYLES = """() => [...document.querySelectorAll("html, body, body *:not(.silseup, .silseup *)")]
    .map((element) => getComputedStyle(element))
    .map((style) => ["color", "background", "font", "padding", "border", "display", "word-break"]
        .map((name) => style.getPropertyValue(name)).join())"""
BUILD_AS_IF_SERVING = """
from mkdocs.commands.build import build
from mkdocs.config import load_config
config = load_config()
config.plugins.on_startup(command="serve", dirty=False)
build(config)
"""


def use_lesson(page, side):
    expect(page.locator("[data-lab]")).to_have_attribute("data-state", "live")
    page.locator("[name=side]").fill(str(side))
    expect(page.locator("[data-value=area]")).to_have_text(str(side**2))
    page.locator("[data-quiz] label", has_text="9").click()
    page.locator("[data-quiz] [type=submit]").click()
    expect(page.locator("[data-quiz]")).to_have_attribute("data-verdict", "correct")


def assert_no_style_leaks(page):
    # The theme fades a link's colour, which would differ from one reading to the next.
    page.add_style_tag(content="* { transition: none !important }")
    with_ours = page.evaluate(ALL_STYLES)
    ours = page.locator("link[rel=stylesheet][href*='assets/silseup']")
    ours.evaluate("link => link.sheet.disabled = true")
    assert page.evaluate(ALL_STYLES) == with_ours
    ours.evaluate("link => link.sheet.disabled = false")


def test_widgets_survive_materials_instant_navigation(tmp_path, page):
    site = host_site(tmp_path, MATERIAL)
    with PagesServer(site.site) as server:
        site.built(SITE_URL=server.url)
        page.goto(server.url, wait_until="networkidle")
        assert not [request for request in server.log if "silseup" in request.path]
        page.evaluate("window.sameDocument = true")
        for side in (5, 6, 7):
            page.locator("article a", has_text="The lesson").click()
            use_lesson(page, side)
            page.locator("article a", has_text="Home").click()
        page.go_back()
        use_lesson(page, 8)
        assert page.evaluate("window.sameDocument")
        assert sum("silseup/main" in each.path and ".js" in each.path for each in server.log) == 1
        assert_no_style_leaks(page)

        expect(page.locator("[data-lab]")).to_have_css("background-color", "rgb(255, 255, 255)")
        page.locator("label[title=Dark]").click()
        expect(page.locator("[data-lab]")).to_have_css("background-color", "rgb(27, 31, 41)")


def test_widgets_work_on_mkdocs_own_theme_and_in_its_bundles(tmp_path, new_page):
    site, page = host_site(tmp_path, MKDOCS_THEME), new_page(color_scheme="dark")
    with PagesServer(site.site) as server:
        site.built(SITE_URL=server.url)
        page.goto(server.url + "lesson/")
        use_lesson(page, 5)
        expect(page.locator("[data-lab]")).to_have_css("background-color", "rgb(27, 31, 41)")
        assert_no_style_leaks(page)
        expect(page.locator("path.mark")).to_be_visible()
        # P and S are the theme's keys for the previous page and for search.
        page.locator("[data-cell]").scroll_into_view_if_needed()
        page.locator("[data-cell] .code-box").click()
        page.locator(".cm-content").click()
        page.keyboard.press("Control+a")
        page.keyboard.type("print(abs(-5))")
        page.keyboard.press("Control+Enter")
        expect(page.locator("[data-output]")).to_have_text("5")

    site.bundle()
    shutil.unpack_archive(tmp_path / "dist/course.zip", tmp_path / "zip")
    page.goto((tmp_path / "zip/lesson.html").as_uri())
    use_lesson(page, 6)
    page.goto((tmp_path / "dist/course.html").as_uri() + "#lesson.html")
    use_lesson(page, 7)


def test_serving_shows_the_author_problems_and_tracebacks(tmp_path, page):
    site = host_site(tmp_path, MKDOCS_THEME)
    prose = (tmp_path / "labs/prose.py").read_text("utf-8")
    failing = (
        "    if side == 9 and unit == 'm':\n        raise KeyError('nine')\n    return readout("
    )
    site.write("labs/prose.py", prose.replace("    return readout(", failing))
    site.write("docs/slip.md", "/// lab | cube\n///")
    result = run([sys.executable, "-c", BUILD_AS_IF_SERVING], site.root)
    assert result.returncode == 0, result.stderr
    with PagesServer(site.site) as server:
        page.goto(server.url + "lesson/")
        expect(page.get_by_role("alert")).to_contain_text("docs/slip.md:1: unknown lab 'cube'")
        page.locator("[name=unit][value=m]").check()
        page.locator("[name=side]").fill("9")
        expect(page.locator("[data-lab] pre")).to_contain_text("KeyError: 'nine'")
        page.locator("[name=side]").fill("8")
        expect(page.locator("[data-lab] pre")).to_have_count(0)


def test_the_course_theme_honours_an_authors_changes(course, new_page):
    theme = """language: ko, custom_dir: own, features: [content.code.copy, content.action.edit],
      palette: [{scheme: default, primary: teal}, {scheme: slate, primary: amber}]"""
    course.write(
        "mkdocs.yml",
        CONFIG.replace("language: ko", theme).replace("plugins: []", "plugins: [blog]")
        + "repo_url: https://github.com/kim/notes\nextra_css: [own.css]\n"
        + "extra: {social: [{icon: material/email, link: 'mailto:kim@example.org', name: Kim}]}",
    )
    blocks = "{% block extrahead %}{% endblock %}{% block announce %}개강{% endblock %}"
    course.write("own/main.html", '{% extends "base.html" %}' + blocks)
    course.write("docs/own.css", ":root { --card: rgb(1, 2, 3) } .md-typeset h1 { color: red }")
    course.write("docs/index.md", LESSON + "\n```python\nx = 1\n```\n")
    course.write("docs/blog/index.md", "# 소식")
    course.write("docs/blog/posts/first.md", POST)
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    with PagesServer(course.site) as server:
        course.built(SITE_URL=server.url)
        page.goto(server.url)
        use_lesson(page, 5)
        expect(page.locator("h1")).to_have_css("color", "rgb(255, 0, 0)")
        expect(page.locator("[data-lab]")).to_have_css("background-color", "rgb(1, 2, 3)")
        expect(page.locator(".site-header")).to_have_css("background-color", "rgb(0, 148, 133)")
        for shown in ("text=개강", "header [href$='kim/notes']", "[rel=edit]", "[aria-label=Kim]"):
            expect(page.locator(shown)).to_be_visible()
        page.get_by_role("button", name="코드 복사").click()
        expect(page.locator(".copy-code")).to_have_text("복사했습니다")
        assert page.evaluate("navigator.clipboard.readText()") == "x = 1"
        page.locator("[data-switch-scheme]").click()
        expect(page.locator("body")).to_have_attribute("data-md-color-primary", "amber")

        page.locator("#contents a", has_text="소식").first.click()
        page.locator(".md-post a", has_text="A post").click()
        page.locator("[name=answer]").fill("16")
        page.keyboard.press("Enter")
        expect(page.locator("[data-quiz]")).to_have_attribute("data-verdict", "correct")

    assert course.bundle() == ""
    page.goto((course.root / "dist/course.html").as_uri() + "#blog/index.html")
    page.locator(".md-post a", has_text="A post").click()
    expect(page.locator("[data-quiz=in-post]")).to_be_visible()

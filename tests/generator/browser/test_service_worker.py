import re
import shutil

import pytest
from host_sites import MKDOCS_THEME, host_site
from learner import answer, expect_values, follow_contents, live_lab, search
from offline_course import CuttableServer, build_deploys, file_list
from playwright.sync_api import expect
from study_course import ready

NO_CONNECTION = "인터넷에 연결할 수 없습니다"
PART_OF_AUDIO = """async () => {
    const response = await fetch("소리.mp3", { headers: { Range: "bytes=2-4" } });
    return [response.status, await response.text()];
}"""
CACHED = """async () => {
    const names = (await caches.keys()).filter((name) => name.startsWith("silseup-offline"));
    const keys = async (name) => (await (await caches.open(name)).keys()).map((key) => key.url);
    return Object.fromEntries(await Promise.all(
        names.map(async (name) => [name.split(" ")[1], await keys(name)])));
}"""


@pytest.fixture(scope="session")
def deploys(made_once):
    return made_once("deploys", build_deploys)


@pytest.fixture
def server(deploys):
    with CuttableServer(deploys / "1") as running:
        yield running


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow")


def expect_status(page, status):
    expect(page.locator("html")).to_have_attribute("data-offline", status)


def visit(page, url, status="saved"):
    page.goto(url)
    expect_status(page, status)


def disconnect(page, server):
    """Whatever opens after this comes from what the worker stored."""
    server.connection = "down"
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.clearBrowserCache")
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")


def expect_deploy(page, number):
    """The home page's text, and its stylesheet, whose name has no hash."""
    expect(page.locator(".page")).to_contain_text({1: "사과", 2: "바나나"}[number])
    expect(page.locator("h1")).to_have_css("order", str(number))


def run_cell(page):
    cell = page.locator("[data-cell]")
    cell.locator("[type=submit]").click()
    return cell


def test_one_visit_to_a_page_with_no_lab_is_enough(page, server):
    server.faults["web.config"] = "missing"
    visit(page, server.url)
    assert max(request.bytes_sent for request in server.log if "/course-" in request.path) < 250_000
    fetched = [request.path for request in server.log if request.status == 200]
    assert len([path for path in fetched if "/main." in path]) == len(
        {path for path in fetched if "/main." in path}
    )
    assert page.goto(server.url + "nowhere/").status == 404
    disconnect(page, server)

    assert page.goto(server.url + "nowhere/").status == 503
    expect(page.locator("h1")).to_have_text(NO_CONNECTION)
    page.get_by_role("link").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="받기").click()
    assert download.value.suggested_filename == "소리.mp3"
    assert download.value.path().read_bytes() == b"0123456789"
    assert page.evaluate(PART_OF_AUDIO) == [206, "234"]
    expect(search(page, "사과").first).to_contain_text("처음")
    for asked, shown in [("index.html?a=1", "index.html?a=1"), ("record?a=1#b", "record/?a=1#b")]:
        page.goto(server.url + asked)
        expect(page).to_have_url(server.url + shown)
    expect(page.locator("[data-offline-hint] summary")).to_have_text("인터넷 없이도 쓸 수 있습니다")

    follow_contents(page, "덧셈")
    lab = live_lab(page, "square")
    lab.locator("[name=side]").fill("4")
    expect_values(lab, area=16)
    expect(answer(page, "sum", "5")).to_have_attribute("data-verdict", "correct")
    expect(run_cell(page)).to_have_attribute("data-state", "done")

    follow_contents(page, "큰 자료")
    expect(run_cell(page)).to_have_attribute("data-python", "failed")
    expect(page.locator(".notice.floating")).to_contain_text("아직 이 기기에 없습니다")
    server.connection = "up"
    page.locator("[data-cell] [data-retry]").click()
    expect(page.locator("[data-cell]")).to_have_attribute("data-state", "done")
    expect(page.locator(".notice.floating")).to_have_count(0)
    page.wait_for_timeout(200)
    disconnect(page, server)
    page.reload()
    expect(run_cell(page)).to_have_attribute("data-state", "done")

    server.connection = "silent"
    page.goto(server.url)
    expect_deploy(page, 1)


def test_a_deploy_replaces_the_course_whole_and_spares_an_open_exam(page, server, deploys):
    exam = page.context.new_page()
    visit(page, server.url)
    visit(exam, server.url + "exam/")
    exam.evaluate("window.sameDocument = true")

    # The download of the second deploy breaks off, and offline the first one is still whole.
    server.root, server.faults, server.log = deploys / "2", {"/record/": "cut"}, []
    follow_contents(page, "기록")
    page.goto(server.url)
    expect_deploy(page, 2)
    expect_status(page, "saving")
    disconnect(page, server)
    page.reload()
    expect_deploy(page, 1)

    server.connection, server.faults = "up", {}
    follow_contents(page, "큰 자료")
    expect(page.locator("h1")).to_have_css("order", "2")
    expect_status(page, "saved")
    old, new = (file_list(deploys / number)["precache"] for number in "12")
    unchanged = {f"/course/{path}" for path, digest in new.items() if old.get(path) == digest}
    assert unchanged and not unchanged & {request.path for request in server.log}

    # The server no longer has the old tab's search index or questions.
    expect(search(exam, "사과").first).to_contain_text("처음")
    exam.keyboard.press("Escape")
    ready(exam).locator("[data-setup] [type=submit]").click()
    expect(exam.locator("[data-stage] form").first).to_be_visible()
    assert exam.evaluate("window.sameDocument")
    exam.close()

    disconnect(page, server)
    visit(page, server.url)
    expect_deploy(page, 2)
    digests = re.findall(r"digest=(\w+)", " ".join(page.evaluate(CACHED)[server.url]))
    assert sorted(digests) == sorted(new.values())


def test_a_list_that_is_uploaded_before_its_pages_mixes_nothing(page, server, deploys, tmp_path):
    visit(page, server.url)
    server.root = shutil.copytree(deploys / "2", tmp_path / "host")
    shutil.copy(deploys / "1/index.html", server.root)
    page.reload()
    expect_deploy(page, 1)


def test_data_saving_keeps_only_what_was_opened(page, server):
    page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: true})")
    visit(page, server.url, "data-saver")
    follow_contents(page, "큰 자료")
    page.wait_for_timeout(200)
    assert not [request for request in server.log if re.search(r"exam|wasm", request.path)]
    disconnect(page, server)
    page.goto(server.url)
    expect_deploy(page, 1)
    follow_contents(page, "큰 자료")
    page.locator("#contents").get_by_role("link", name="시험").click()
    expect(page.locator("h1")).to_have_text(NO_CONNECTION)


def test_full_storage_leaves_the_site_working(page, server):
    origin = server.url.removesuffix(server.prefix)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 300_000})
    visit(page, server.url, "failed")
    page.goto(server.url + "record/")
    expect(page.locator("[data-offline-hint]")).to_contain_text("저장하지 못했습니다")


def test_sites_on_one_origin_leave_each_other_alone(page, server, deploys, tmp_path):
    """One under the course uses the plugin and then turns the worker off, and one is no course."""
    server.root = shutil.copytree(deploys / "1", tmp_path / "host")
    (server.root / "other").mkdir()
    (server.root / "other/index.html").write_text("<h1>Other</h1>")
    notes = host_site(tmp_path / "notes", MKDOCS_THEME + "extra: {service_worker: true}")
    shutil.copytree(notes.built().site, server.root / "notes")
    visit(page, server.url)
    visit(page, server.url + "notes/")
    page.goto(server.url + "other/")
    expect(page.locator("h1")).to_have_text("Other")
    cached = page.evaluate(CACHED)
    assert set(cached) == {server.url, server.url + "notes/"}
    assert not [key for key in cached[server.url] if re.search("/(notes|other)/", key)]
    disconnect(page, server)
    page.goto(server.url + "notes/lesson/")
    expect(page.locator("h1")).to_have_text("Squares")

    # To the worker, `mkdocs serve` on the same port is just such a site: one with no list of files.
    server.connection = "up"
    (server.root / "notes/silseup-files.json").unlink()
    (server.root / "notes/lesson/index.html").write_text("<h1>Rewritten</h1>")
    page.reload()
    expect(page.locator("h1")).to_have_text("Rewritten")
    assert page.evaluate(CACHED) == {server.url: cached[server.url]}
    scopes = "async () => (await navigator.serviceWorker.getRegistrations()).map((r) => r.scope)"
    assert page.evaluate(scopes) == [server.url]

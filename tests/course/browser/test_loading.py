"""What a lesson does on a later visit, and when a package will not download."""

from courses import ROOT
from learner import live_lab
from playwright.sync_api import expect


def test_a_later_visit_resumes_early_or_else_starts_afresh(page, server):
    def kind_of_worker():
        page.goto(server.url + "lessons/threshold/")
        live_lab(page)
        return page.workers[-1].url.partition(":")[0]

    assert kind_of_worker() == "data"
    page.wait_for_function("Object.keys(localStorage).some((key) => key.includes('snapshot'))")
    assert kind_of_worker() == "blob"
    page.evaluate("async () => { for (const key of await caches.keys()) await caches.delete(key) }")
    assert kind_of_worker() == "data"


def test_a_package_that_cannot_be_downloaded_refuses_only_its_file(page, server):
    server.faults["calamine"] = "cut"
    page.goto(server.url + "lessons/own-data/")
    lab = live_lab(page, "own-data")
    picker = lab.locator("[name=file]")
    picker.set_input_files(ROOT / "tests/samples/excel.xlsx")
    expect(lab.locator(".file-refusal").first).to_contain_text("내려받지 못했습니다")
    text = "정답,점수\n1,0.9\n0,0.2\n".encode()
    picker.set_input_files({"name": "둘.csv", "mimeType": "", "buffer": text})
    expect(lab.locator(".data-summary")).to_contain_text("둘.csv")
    server.faults.clear()
    picker.set_input_files(ROOT / "tests/samples/excel.xlsx")
    expect(lab.locator(".data-summary")).to_contain_text("excel.xlsx")

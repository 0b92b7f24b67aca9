"""CPython at build time and Pyodide in the browser give the same output."""

import json

import pytest
from whole_course import DRILLS, LABS, settings_of

from silseup.browser.quizzes import draw

# Sends one call to the page's own worker, past the page's queue, with the assets that it asks for.
ASK = """([target, args]) => new Promise((resolve, reject) => {
    const addresses = JSON.parse(document.querySelector("[name=silseup-assets]").content);
    const argumentsJson = JSON.stringify(args);
    const call = async (assets) => {
        for (const asset of assets) {
            const chunk = new Uint8Array(await (await fetch(addresses[asset])).arrayBuffer());
            worker.send({kind: "asset", asset, chunk});
            worker.send({kind: "asset", asset});
        }
        worker.send({kind: "call", target, argumentsJson, assets, code: ""});
    };
    worker.onmessage = ({data}) => {
        if (data.kind === "result") resolve(data.value);
        else if (data.kind === "needs") call(data.assets).catch(reject);
        else if (!["snapshot", "started"].includes(data.kind)) reject(JSON.stringify(data));
    };
    call([]);
})"""
# As JSON and many at once, since Playwright's round trips cost more than the calls do.
ASK_ALL = f"""async (json) => {{
    const answers = [];
    for (const call of JSON.parse(json)) answers.push(await ({ASK})(call));
    return JSON.stringify(answers);
}}"""
KEEP_WORKER = """window.Worker = class extends Worker {
    constructor(...given) { super(...given); window.worker = this; }
    send(message) { super.postMessage(message); }
    // The test sends these itself, and a worker takes each only once.
    postMessage(message) { if (!message.asset?.startsWith("course-")) this.send(message); }
}"""


@pytest.fixture
def pyodide(page, visit):
    page.add_init_script(KEEP_WORKER)
    # A page with questions but no lab, so that it makes no calls of its own.
    visit("lessons/summary/").wait_for_selector("[data-python=ready]")
    return lambda target, calls: json.loads(
        page.evaluate(ASK_ALL, json.dumps([[target, arguments] for arguments in calls]))
    )


def test_every_lab(pyodide):
    for lab in LABS.values():
        calls = [{"reference": lab.reference, "texts": texts} for texts in settings_of(lab)]
        for call, there in zip(calls, pyodide("silseup.browser.labs:render", calls), strict=True):
            assert there == lab.frame(call["texts"]), call


def test_every_drill(pyodide):
    seeds = (0, 1, 2, 3, 12345, 2**32 - 1)
    calls = [{"drill": each.reference, "seed": seed} for each in DRILLS.values() for seed in seeds]
    for call, there in zip(calls, pyodide("silseup.browser.quizzes:draw", calls), strict=True):
        assert there == draw(**call), call

"""What a learner must download before a lab answers."""

from urllib.parse import urlsplit

MOST_BYTES = 150_000


def test_no_page_with_a_lab_costs_more_than_the_budget(page, server, site):
    # Python's files come later. A route also turns the browser's cache off.
    page.route(lambda url: url.endswith(".bin") and "/frames/" not in url, lambda at: at.abort())
    costs = {}
    for file in sorted(site.rglob("index.html")):
        if ' data-lab="' in file.read_text("utf-8"):
            server.log.clear()
            page.goto(server.url + file.relative_to(site).as_posix())
            page.evaluate("document.body.offsetHeight, document.fonts.ready.then(() => {})")
            costs[urlsplit(page.url).path] = server.bytes_sent
            assert any(sent.path.endswith(".js") for sent in server.log)
    assert len(costs) >= 20
    assert not {path: cost for path, cost in costs.items() if cost > MOST_BYTES}

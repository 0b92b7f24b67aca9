"""axe-core's WCAG 2.2 AA rules."""

from courses import ROOT
from playwright.sync_api import expect

AXE = ROOT / "node_modules/axe-core/axe.min.js"
PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1440, "height": 900}
VIOLATIONS = """async (within) => {
    const {violations} = await axe.run(within ?? document, {
        runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
        // Only experimental rules read the style sheets that axe would otherwise fetch and parse.
        preload: {assets: ["media"]},
        reporter: "no-passes",
        selectors: false,
    });
    return violations.flatMap(({id, nodes}) =>
        nodes.map((node) => `${id}: ${node.any[0]?.message ?? ""} ${node.html}`));
}"""


def violations(page, within=None):
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=AXE)
    return page.evaluate(VIOLATIONS, within)


def new_phone(new_page):
    """With no motion, since axe would catch colours on their way from one scheme to the other."""
    return new_page(viewport=PHONE, reduced_motion="reduce")


def expect_accessible_on_a_phone(page, within):
    """In both colour schemes."""
    for device, scheme in (("dark", "slate"), ("light", "default")):
        page.emulate_media(color_scheme=device)
        expect(page.locator("body")).to_have_attribute("data-md-color-scheme", scheme)
        assert violations(page, within) == [], device
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

"""From an input, through Python, to a laid-out page: every control of every lesson's lab."""

from statistics import quantiles

# Each move waits for the one before to be painted, and goes to a stop chosen by a fixed stride.
MOVE = """async (lab, moves) => {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const shown = "input[name]:is([type=range], [type=radio], [type=number]), select[name]";
  const inputs = [...lab.querySelectorAll(shown)];
  const times = {};
  for (const name of new Set(inputs.map((input) => input.name))) {
    times[name] = [];
    for (let move = 1; move <= moves; move++) {
      const group = [...lab.querySelectorAll(`[name="${name}"]`)];
      let [input] = group;
      if (!input || input.type === "select-one") break;
      await painted();
      if (input.type === "radio") {
        input = group[(group.findIndex((radio) => radio.checked) + 1) % group.length];
        input.checked = true;
      } else {
        const [low, high] = [Number(input.min), Number(input.max || 20)];
        const value = low + ((move * 0.618034) % 1) * (high - low);
        input.value = input.type === "range" ? value : Math.ceil(value);
      }
      const start = performance.now();
      await new Promise((done) => {
        lab.addEventListener("frame", done, { once: true });
        input.dispatchEvent(new Event("input", { bubbles: true }));
      });
      lab.getBoundingClientRect();
      times[name].push(performance.now() - start);
    }
  }
  return times;
}"""


def measure(browser, url, site):
    page = browser.new_page(viewport={"width": 1440, "height": 900})
    lessons = sorted(path.name for path in (site / "lessons").iterdir())
    for slowdown, target in ((1, "16.7 ms"), (4, "33.3 ms")):
        page.context.new_cdp_session(page).send(
            "Emulation.setCPUThrottlingRate", {"rate": slowdown}
        )
        for path in ["", *(f"lessons/{name}/" for name in lessons)]:
            page.goto(url + path)
            for lab in page.locator("[data-lab]").all():
                page.wait_for_selector("[data-lab][data-state=live]")
                page.wait_for_timeout(1500)
                times = lab.evaluate(MOVE, 60)
                tails = {name: quantiles(each, n=20)[-1] for name, each in times.items() if each}
                worst = max(tails, key=tails.get)
                label = (
                    f"Repaint, {lab.get_attribute('data-lab')}, CPU {slowdown}x slower ({target})"
                )
                yield label, f"{tails[worst]:.1f} ms at the 95th percentile, for {worst}"
    page.close()

"""However a lab's controls have moved, it shows what a fresh rendering would."""

import pytest
from lab_moves import DIFFERENCE, MOVES
from learner import live_lab
from whole_course import LESSONS

MOVE_EVERYTHING = f"""async (lab) => {{
  const {{ controls, move, restore }} = ({MOVES})(lab);
  const differences = [];
  let frames = 0;
  lab.addEventListener("frame", ({{ detail }}) => {{
    frames++;
    differences.push(...({DIFFERENCE})(lab, detail.view));
  }});
  let turn = 0;
  // The ends of a range are where values become undefined, and a view changes its shape.
  for (const share of [undefined, 0, undefined, 0.999]) {{
    for (const name of controls()) {{
      await move(name, share ?? (++turn * 0.618034) % 1);
      await restore(name);
    }}
  }}
  return [frames, differences];
}}"""


@pytest.mark.parametrize("lessons", [[None, *LESSONS[:4]], LESSONS[4:]], ids=["first", "rest"])
@pytest.mark.sample("first")
def test_every_lab(visit, lessons):
    page = visit("")
    for lesson in lessons:
        if lesson:
            page.locator(f"#contents a[href$='{lesson}/']").dispatch_event("click")
            page.wait_for_selector(f"[data-page$='{lesson}']")
        for lab in page.locator("[data-lab]").all():
            name = lab.get_attribute("data-lab")
            frames, differences = live_lab(page, name).evaluate(MOVE_EVERYTHING)
            assert frames >= 4, name
            assert differences == [], name

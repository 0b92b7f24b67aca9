"""A view is patched where its markup changed, whatever markup an author writes."""

from lab_moves import DIFFERENCE
from learner import live_lab
from server import PagesServer

LAB = """
from random import Random

from silseup.kit.controls import Slider
from silseup.kit.labs import lab
from silseup.kit.markup import Markup, stack, tag

WORDS = ["", " ", "가", "나 다", "&amp;", "&lt;b&gt;", "1 > 0", "\\nx", "a\\r\\nb", "<b>c</b>"]
VALUES = ["", "a", "b c", "&#34;", "x > y", "<", "&amp;"]
SHAPES = [
    '<p title="{value}">{word}</p>',
    '<div class="{value}" id="once">{word}<br>{word}<i {flag}>{word}</i></div>',
    "<pre>{word}</pre>",
    '<svg viewBox="0 0 {size} 9"><path class="{value}" d="M0 {size}"/><text>{size}</text></svg>',
    '<svg viewbox="0 0 {size} 9"><g>{circles}</g></svg>',
    "<table><tbody><tr><td>{word}</td>{cells}</tr></tbody></table>",
    "<table><tr><td>{word}</td></tr></table>",
    "<div><p>{word}<div>{word}</div></p></div>",
    "<div><p><span>{block}</span></p></div>",
    "<ul><li>{word}<li>{word}</ul>",
    "<span data-json='{{\\"a\\": \\"{size}\\"}}' title='b c=\\"{size}\\"' lang={size}></span>",
    "<div><!-- {size} -->{word}</div>",
    "<div><textarea>{word}</textarea><style>/* {word} */</style></div>",
    '<p><input value="{value}" {flag}><select><option selected>{size}</option></select></p>',
    "<div><SPAN>{word}</SPAN><span/>{size}</div>",
    "<math><mi>{size}</mi></math>",
]

SHAPE = Slider("Shape", 0, len(SHAPES) - 1, value=0)

@lab("Markup", shape=SHAPE, seed=Slider("Seed", 0, 24, value=0))
def anything(shape, seed):
    dice = Random(seed)
    size = dice.randrange(3)
    markup = SHAPES[shape].format(
        word=dice.choice(WORDS),
        value=dice.choice(VALUES),
        flag=dice.choice(["", "hidden"]),
        size=size,
        circles='<circle r="1"/>' * size,
        cells="<td></td>" * size,
        block=dice.choice(["a", "<i>a</i>", "<div>a</div>"]),
    )
    kept = tag("details", tag("summary", seed), tag("p", "selected"), class_=f"kept-{seed}")
    return stack(kept, tag("div", Markup(markup)))
"""
MOVE_THROUGH = f"""async (lab) => {{
  const [shape, seed] = lab.querySelectorAll("[type=range]");
  const differences = [];
  for (let at = 0; at <= shape.max; at++) {{
    for (let turn = 1; turn <= seed.max; turn++) {{
      [shape.value, seed.value] = [at, turn];
      const {{ detail }} = await new Promise((done) => {{
        lab.addEventListener("frame", done, {{ once: true }});
        seed.dispatchEvent(new Event("input", {{ bubbles: true }}));
      }});
      differences.push(...({DIFFERENCE})(lab, detail.view));
    }}
  }}
  return differences;
}}"""
TRANSLATE = "(summary) => { summary.innerHTML = `<font>${summary.textContent}</font>`; }"


def test_any_markup_ends_as_a_fresh_rendering_and_the_learners_place_is_kept(page, course):
    course.write("labs/prose.py", LAB)
    course.render("# 실험\n\n/// lab | anything\n///\n")
    with PagesServer(course.site) as server:
        page.goto(server.url)
        lab = live_lab(page, "anything")
        summary = lab.locator("summary")
        summary.click()
        summary.evaluate(TRANSLATE)
        lab.get_by_text("selected").select_text()
        summary.focus()
        assert "\n".join(lab.evaluate(MOVE_THROUGH)) == ""
        assert summary.evaluate("(it) => it === document.activeElement && it.parentNode.open")
        assert page.evaluate("String(getSelection())") == "selected"

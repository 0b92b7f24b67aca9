// The browser optimises Python's WebAssembly only once it has run for a while, and that work would
// halve the speed of the first drag. So a lab draws some settings unseen, until the learner acts.
import { parts } from "../dom";
import { python } from "../runtime/python";
import { packageAssets } from "./file-control";
import type { Texts } from "./frames";
import { fileControls, nearestStop, readControls, sameTexts } from "./lab-controls";

const PAUSE_MS = 300;
const BUDGET_MS = 700;
/** A learner's move may wait behind one unseen frame, so a slow lab is left alone. */
const SLOW_FRAME_MS = 150;
const ROUNDS = 40;

function* changes(form: HTMLFormElement): Generator<Texts> {
  for (const { name, value } of parts<HTMLInputElement>(form, "[type=radio]:not(:checked)")) {
    yield { [name]: value };
  }
  const sliders = parts<HTMLInputElement>(form, "[type=range][name]");
  for (let round = 0; round < ROUNDS; round++) {
    for (const slider of sliders) {
      const [low, high] = [Number(slider.min), Number(slider.max)];
      yield { [slider.name]: nearestStop(slider, low + ((high - low) * round) / (ROUNDS - 1)) };
    }
  }
}

export async function warmUp(lab: HTMLElement, form: HTMLFormElement, signal: AbortSignal) {
  const texts = readControls(form);
  if (fileControls(form).some((name) => texts[name])) return;
  await new Promise((wake) => setTimeout(wake, PAUSE_MS));
  const { reference, packages } = lab.dataset;
  const options = { assets: packageAssets(packages), signal };
  const end = performance.now() + BUDGET_MS;
  for (const change of changes(form)) {
    const start = performance.now();
    if (start > end || python.state !== "ready" || !sameTexts(texts, readControls(form))) return;
    const args = { reference, texts: { ...texts, ...change } };
    try {
      await python.call("silseup.browser.labs:render", args, options);
    } catch {
      return; // It is reported if the learner chooses that setting.
    }
    if (performance.now() - start > SLOW_FRAME_MS) return;
  }
}

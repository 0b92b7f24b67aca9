import { parts } from "../dom";
import { nearestStop, readControls } from "./lab-controls";
import type { LabCaller } from "./lab-files";

const SLIDER_STOPS = 12;

/**
 * A lab's first calls are several times slower than later ones: the browser has yet to optimise
 * the wasm, and the lab's caches are empty. So some settings are drawn unseen, until the learner acts.
 */
export async function rehearse(form: HTMLFormElement, call: LabCaller, signal: AbortSignal) {
  const texts = readControls(form);
  const changes = parts<HTMLInputElement>(form, "[type=radio]:not(:checked)").map((radio) => ({
    [radio.name]: radio.value,
  }));
  const slider = form.querySelector<HTMLInputElement>("[type=range]");
  for (let stop = 0; slider && stop < SLIDER_STOPS; stop++) {
    const [low, high] = [Number(slider.min), Number(slider.max)];
    const value = low + ((high - low) * stop) / (SLIDER_STOPS - 1);
    changes.push({ [slider.name]: nearestStop(slider, value) });
  }
  for (const change of changes) {
    if (signal.aborted || JSON.stringify(readControls(form)) !== JSON.stringify(texts)) return;
    // A setting that fails is reported if the learner ever chooses it.
    await call("render", { texts: { ...texts, ...change } }).catch(() => {});
  }
}

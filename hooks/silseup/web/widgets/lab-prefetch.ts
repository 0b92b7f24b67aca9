// While the learner rests, Python draws the settings that are one move away. That move then shows
// in the frame of its own input event. The work also gets the browser to optimise Python.
import { parts } from "../dom";
import { python } from "../runtime/python";
import { packageAssets } from "./file-control";
import { CACHE_CHARACTERS, type FrameCache } from "./frame-cache";
import type { Frame, Texts } from "./frames";
import { nearestStop, readControls } from "./lab-controls";
import { followers, hiddenValues, textOf } from "./lab-hidden-values";

const REST_MS = 200;
const BUDGET_MS = 2000;
/** A learner's move may wait behind an unseen frame, so a control with slow ones is given up. */
const SLOW_FRAME_MS = 50;
const ALLOWANCE_MS = 1000;
const FARTHEST_STOP = 200;

/** What the controls hold after a press, since a slider keeps to its stops. */
function setBy(button: HTMLElement, form: HTMLFormElement): Texts {
  const texts: Texts = JSON.parse(button.dataset.set ?? "{}");
  for (const slider of parts<HTMLInputElement>(form, ".lab-controls [type=range]")) {
    const text = texts[slider.name];
    if (text && !hiddenValues(form).has(slider.name))
      texts[slider.name] = nearestStop(slider, Number(text));
  }
  return texts;
}

/** The nearest come first. Lists are left out, since they tend to choose other data. */
function* moves(form: HTMLFormElement): Generator<Texts> {
  const inReach = (selector: string) =>
    parts<HTMLInputElement>(form, `:is(${selector}):enabled:not(details:not([open]) *)`);
  for (const field of inReach("[type=radio][name]:not(:checked), [type=checkbox][name]")) {
    yield { [field.name]: textOf(field, !field.checked) };
  }
  for (const button of inReach("[data-set]")) yield setBy(button, form);
  // The browser spells a slider's text, so copies of them are moved.
  const walkers = inReach("[type=range][name]").flatMap((slider) =>
    [1, -1].map((direction) => ({ copy: slider.cloneNode() as HTMLInputElement, direction })),
  );
  for (let distance = 1; distance <= FARTHEST_STOP; distance++) {
    for (const { copy, direction } of walkers) {
      const last = copy.value;
      if (copy.step !== "any") copy.stepUp(direction);
      if (copy.value !== last) yield { [copy.name]: copy.value };
    }
  }
}

function textsAfter(form: HTMLFormElement, texts: Texts, move: Texts): Texts {
  const afresh = Object.keys(move)
    .filter((name) => move[name] !== texts[name])
    .flatMap((name) => followers(form, name))
    .map((name) => [name, hiddenValues(form).get(name)?.defaultValue]);
  return { ...texts, ...Object.fromEntries(afresh), ...move };
}

/** Gives the function to call at each move and each answer, which puts off or ends the work. */
export function prefetcher(
  lab: HTMLElement,
  form: HTMLFormElement,
  cache: FrameCache,
  signal: AbortSignal,
): () => void {
  const { reference, packages } = lab.dataset;
  const options = { assets: packageAssets(packages), signal, isSpeculative: true };
  const slowMs = new Map<string, number>();
  let rest = 0;

  async function draw(texts: Texts, controls: string): Promise<Frame> {
    const start = performance.now();
    const args = { reference, texts };
    const spent = slowMs.get(controls) ?? 0;
    // This stays if the call fails or has to be stopped.
    slowMs.set(controls, Infinity);
    const frame = await python.call<Frame>("silseup.browser.labs:render", args, options);
    const took = performance.now() - start;
    slowMs.set(controls, took > SLOW_FRAME_MS ? spent + took : spent);
    cache.add(texts, frame);
    return frame;
  }

  async function prefetch(turn: number): Promise<void> {
    const present = readControls(form);
    const end = performance.now() + BUDGET_MS;
    // Or the farthest frames would push the nearest out.
    let room = CACHE_CHARACTERS / 2;
    for (const move of cache.accepts(present) ? moves(form) : []) {
      const controls = Object.keys(move).join(" ");
      if ((slowMs.get(controls) ?? 0) > ALLOWANCE_MS) continue;
      const texts = textsAfter(form, present, move);
      room -= (cache.get(texts) ?? (await draw(texts, controls))).view.length;
      if (turn !== rest || python.state !== "ready" || performance.now() > end || room < 0) return;
    }
  }

  return () => {
    clearTimeout(rest);
    rest = setTimeout(() => {
      if (python.state !== "ready" || lab.dataset.state !== "live") return;
      prefetch(rest).catch(() => "It is reported if the learner chooses that setting.");
    }, REST_MS);
  };
}

// While the learner rests, Python draws the settings that are one move away. That move then shows
// in the frame of its own input event. The work also gets the browser to optimise Python.
import { parts } from "../dom";
import { python } from "../runtime/python";
import { packageAssets } from "./file-control";
import { CACHE_CHARACTERS, type FrameCache } from "./frame-cache";
import type { Frame, Texts } from "./frames";
import { readControls, sameTexts } from "./lab-controls";
import { followers, hiddenValues, textOf } from "./lab-hidden-values";

const REST_MS = 200;
const BUDGET_MS = 2000;
/** A learner's move may wait behind one unseen frame, so a slow lab is left alone. */
const SLOW_FRAME_MS = 150;
const FARTHEST_STOP = 200;

/** The nearest come first. Lists are left out, since they tend to choose other data. */
function* moves(form: HTMLFormElement): Generator<Texts> {
  const inReach = (selector: string) =>
    parts<HTMLInputElement>(form, `:is(${selector}):enabled:not(details:not([open]) *)`);
  for (const field of inReach("[type=radio][name]:not(:checked), [type=checkbox][name]")) {
    yield { [field.name]: textOf(field, !field.checked) };
  }
  for (const button of inReach("[data-set]")) yield JSON.parse(button.dataset.set ?? "{}");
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

/** Gives the function to call after each answer, with the time that Python took if it was asked. */
export function prefetcher(
  lab: HTMLElement,
  form: HTMLFormElement,
  cache: FrameCache,
  signal: AbortSignal,
): (answerMs?: number) => void {
  const { reference, packages } = lab.dataset;
  const options = { assets: packageAssets(packages), signal };
  let rest = 0;
  let lastFrameMs = 0;

  async function prefetch(turn: number): Promise<void> {
    const present = readControls(form);
    const end = performance.now() + BUDGET_MS;
    // Or the farthest frames would push the nearest out.
    let room = CACHE_CHARACTERS / 2;
    for (const move of cache.accepts(present) ? moves(form) : []) {
      const start = performance.now();
      const isResting = turn === rest && sameTexts(present, readControls(form));
      if (!isResting || python.state !== "ready") return;
      if (start > end || room < 0 || lastFrameMs > SLOW_FRAME_MS) return;
      const texts = textsAfter(form, present, move);
      const frame =
        cache.get(texts) ??
        (await python.call<Frame>("silseup.browser.labs:render", { reference, texts }, options));
      cache.add(texts, frame);
      room -= frame.view.length;
      lastFrameMs = performance.now() - start;
    }
  }

  return (answerMs = lastFrameMs) => {
    lastFrameMs = answerMs;
    clearTimeout(rest);
    rest = setTimeout(
      () => prefetch(rest).catch(() => "It is reported if the learner chooses that setting."),
      REST_MS,
    );
  };
}

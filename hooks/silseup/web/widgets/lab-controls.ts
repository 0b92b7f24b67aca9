import { delegate, part, parts } from "../dom";
import { snapToFrames, type Texts } from "./frames";
import {
  choicesAbout,
  followers,
  hiddenValues,
  isCheckable,
  resetFollowers,
  textOf,
} from "./lab-hidden-values";

const SIDEWAYS_PX = 10;

/** Not by FormData, which costs a large lab a millisecond each time. */
export function readControls(form: HTMLFormElement): Texts {
  const hidden: Texts = {};
  for (const [name, { value }] of hiddenValues(form)) hidden[name] = value;
  // These come first, so that the order does not depend on what is drawn.
  const texts = { ...hidden };
  for (const field of parts<HTMLInputElement>(form, "input[name], select[name], textarea[name]")) {
    const { name, type } = field;
    if (Object.hasOwn(hidden, name) || type === "file") continue;
    const isUnchecked = isCheckable(field) && !field.checked;
    if (!isUnchecked || (type === "checkbox" && !Object.hasOwn(texts, name))) {
      texts[name] = textOf(field);
    }
  }
  return texts;
}

export function defaultControls(form: HTMLFormElement): Texts {
  const copy = form.cloneNode(true) as HTMLFormElement;
  copy.reset();
  return readControls(copy);
}

export const sameTexts = (one: Texts, other: Texts) =>
  JSON.stringify(one) === JSON.stringify(other);

export function fileControls(form: HTMLFormElement): string[] {
  return parts<HTMLInputElement>(form, "[type=file]").map(({ name }) => name);
}

/** The texts without these files, and without any choice that was made about one. */
export function withoutFiles(form: HTMLFormElement, texts: Texts, files = fileControls(form)) {
  const dropped = files.flatMap((name) =>
    texts[name] ? [name, ...followers(form, name), ...choicesAbout(form, name)] : [name],
  );
  return Object.fromEntries(Object.entries(texts).filter(([name]) => !dropped.includes(name)));
}

/** Sets controls without telling the lab. The browser keeps a slider on its stops. */
export function assignControls(form: HTMLFormElement, texts: Texts): void {
  const before = readControls(form);
  const files = fileControls(form);
  const wanted = Object.entries(texts).filter(([name]) => !files.includes(name));
  // All resets come first, so that none undoes a follower that is being set as well.
  for (const [name, text] of wanted) if (text !== before[name]) resetFollowers(form, name);
  const hidden = hiddenValues(form);
  for (const [name, text] of wanted) {
    const named = parts<HTMLInputElement>(form, `:is(input, select)[name="${CSS.escape(name)}"]`);
    for (const input of [hidden.get(name) ?? [], named].flat()) {
      if (!isCheckable(input)) input.value = text;
      else if (text === input.value) input.checked = true;
      else if (input.type === "checkbox" && text === textOf(input, false)) input.checked = false;
    }
  }
}

/** Moves controls as a learner would. */
export function setControls(form: HTMLFormElement, texts: Texts): void {
  const before = readControls(form);
  assignControls(form, texts);
  if (!sameTexts(readControls(form), before)) {
    form.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

export function nearestStop(slider: HTMLInputElement, value: number): string {
  return Object.assign(slider.cloneNode(), { value: String(value) }).value;
}

/** An axis that names a slider moves it. Python gives the axis as "name low high". */
export function dragOnCharts(form: HTMLFormElement): void {
  function follow(area: HTMLElement, event: PointerEvent) {
    const box = area.getBoundingClientRect();
    const axes = [
      [area.dataset.dragX, (event.clientX - box.left) / box.width],
      [area.dataset.dragY, (box.bottom - event.clientY) / box.height],
    ] as const;
    const texts: Texts = {};
    for (const [axis, share] of axes) {
      const [name, low, high] = axis?.split(" ") ?? [];
      if (!name) continue;
      const value = Number(low) + share * (Number(high) - Number(low));
      texts[name] = nearestStop(part(form, `[name=${name}]`), value);
    }
    setControls(form, snapToFrames(form.parentElement as HTMLElement, texts));
  }

  /** Where a finger came down, until it has moved sideways. */
  let restingAt: number | undefined;
  const draggable = "[data-drag-x], [data-drag-y]";
  delegate(form, "pointerdown", draggable, (area, event) => {
    if (event.button !== 0) return;
    area.setPointerCapture(event.pointerId);
    // A finger may be starting to scroll, so it counts only once it moves sideways or lifts.
    const touch = event.pointerType === "touch";
    restingAt = touch && !area.dataset.dragY ? event.clientX : undefined;
    if (touch) return;
    event.preventDefault();
    follow(area, event);
    const name = (area.dataset.dragX ?? area.dataset.dragY)?.split(" ")[0];
    part(form, `[name=${name}]`).focus({ preventScroll: true });
  });
  for (const type of ["pointermove", "pointerup"] as const) {
    delegate(form, type, draggable, (area, event) => {
      if (!area.hasPointerCapture(event.pointerId)) return;
      const resting = restingAt !== undefined && Math.abs(event.clientX - restingAt) < SIDEWAYS_PX;
      if (resting && type === "pointermove") return;
      restingAt = undefined;
      follow(area, event);
    });
  }
}

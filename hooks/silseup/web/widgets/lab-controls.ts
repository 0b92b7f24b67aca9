import { delegate, part, parts } from "../dom";
import type { Texts } from "./frames";
import { followers, hold, holders } from "./lab-holders";

const SIDEWAYS_PX = 10;

export function readControls(form: HTMLFormElement): Texts {
  const entries = [...new FormData(form)].filter(([, value]) => typeof value === "string");
  const held = Object.fromEntries(holders(form).map((each) => [each.dataset.holds, each.value]));
  // Held names come first, so that the order does not depend on what the view has drawn.
  return { ...held, ...Object.fromEntries(entries), ...held };
}

/** The controls that a link may hold: no file, and no choice that was made about one. */
export function readShareable(form: HTMLFormElement): Texts {
  const texts = readControls(form);
  for (const { name } of parts<HTMLInputElement>(form, "[type=file]")) {
    if (texts[name])
      for (const each of followers(form, name)) delete texts[each.dataset.holds ?? ""];
    delete texts[name];
  }
  return texts;
}

/** Moves controls as a learner would. The browser keeps a slider on its stops. */
export function setControls(form: HTMLFormElement, texts: Texts): void {
  const before = JSON.stringify(readControls(form));
  for (const [name, text] of Object.entries(texts)) {
    if (!form.querySelector(`[type=file][name="${CSS.escape(name)}"]`)) hold(form, name, text);
  }
  for (const input of parts<HTMLInputElement>(form, "input[name]:not([type=file]), select[name]")) {
    const text = texts[input.name];
    if (text === undefined) continue;
    if (input.type !== "radio") input.value = text;
    else if (input.value === text) input.checked = true;
  }
  if (JSON.stringify(readControls(form)) !== before) {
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
    setControls(form, texts);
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

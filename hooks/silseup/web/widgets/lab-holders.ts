// A control that Python draws in the view is redrawn with every frame, so the learner's choice
// is kept in a hidden holder outside the view.
import { parts } from "../dom";
import type { Texts } from "./frames";

type Field = HTMLInputElement | HTMLSelectElement;

export function holders(form: HTMLFormElement): HTMLInputElement[] {
  return parts(form, "[data-holds]");
}

/** The holders that start afresh when this control changes. */
export function followers(form: HTMLFormElement, name: string): HTMLInputElement[] {
  return parts<HTMLInputElement>(form, `[data-follows~=${name}]`).flatMap((holder) => [
    holder,
    ...followers(form, holder.dataset.holds ?? ""),
  ]);
}

export function hold(form: HTMLFormElement, name: string, text: string): void {
  const holder = holders(form).find((each) => each.dataset.holds === name);
  if (!holder || holder.value === text) return;
  holder.value = text;
  restartFollowers(form, name);
}

function restartFollowers(form: HTMLFormElement, name: string): void {
  for (const follower of followers(form, name)) follower.value = follower.defaultValue;
}

function drawnText(field: Field): string {
  if (field instanceof HTMLInputElement) return field.defaultValue;
  return [...field.options].find((option) => option.defaultSelected)?.value ?? "";
}

export function holdChoices(form: HTMLFormElement): void {
  form.addEventListener("input", ({ target }) => {
    const { name, type, value } = target as Field;
    if (target === form || !name || type === "file") return;
    hold(form, name, value);
    restartFollowers(form, name);
  });
  // The learner may have moved a control before this script ran.
  for (const field of parts<HTMLInputElement>(form, ".lab-view [name]:not([type=radio])")) {
    if (field.value !== drawnText(field)) hold(form, field.name, field.value);
  }
}

/** Shows what Python drew for `asked`, except where the learner has moved on since. */
export function settleDrawn(form: HTMLFormElement, asked: Texts): void {
  for (const { dataset, value } of holders(form)) {
    const name = dataset.holds ?? "";
    const movedOn = value && value !== asked[name];
    for (const field of parts<HTMLInputElement>(form, `.lab-view [name=${name}]`)) {
      if (field.type === "radio")
        field.checked = movedOn ? field.value === value : field.defaultChecked;
      else field.value = movedOn ? value : drawnText(field);
    }
  }
}

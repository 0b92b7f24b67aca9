// A control that Python draws in the view is redrawn with every frame, so the learner's choice
// is kept in a hidden input outside the view.
import { parts } from "../dom";
import type { Texts } from "./frames";

type Field = HTMLInputElement | HTMLSelectElement;

type HiddenValues = ReadonlyMap<string, HTMLInputElement>;

/** They are never redrawn, and one move asks for them many times. */
const hiddenValuesOf = new WeakMap<HTMLFormElement, HiddenValues>();

export function hiddenValues(form: HTMLFormElement): HiddenValues {
  const found =
    hiddenValuesOf.get(form) ??
    new Map(
      parts<HTMLInputElement>(form, "[data-holds]").map((at) => [at.dataset.holds ?? "", at]),
    );
  hiddenValuesOf.set(form, found);
  return found;
}

/** The controls that start afresh when this one changes. Two controls may follow each other. */
export function followers(form: HTMLFormElement, name: string): string[] {
  const leaders = [...hiddenValues(form)].map(
    ([follower, input]) => [follower, input.getAttribute("data-follows")?.split(" ")] as const,
  );
  const found = new Set([name]);
  for (const leader of found) {
    for (const [follower, names] of leaders) if (names?.includes(leader)) found.add(follower);
  }
  return [...found].slice(1);
}

/** The controls that last from one of the learner's files to the next. */
export function choicesAbout(form: HTMLFormElement, file: string): string[] {
  return [...hiddenValues(form)].flatMap(([name, at]) => (at.dataset.about === file ? [name] : []));
}

/** Setting a field, even to the text that it has, wakes the browser's autofill and its layout. */
function setValue(field: Field, text: string): void {
  if (field.value !== text) field.value = text;
}

function reset(form: HTMLFormElement, names: string[]): void {
  for (const [name, input] of hiddenValues(form)) {
    if (names.includes(name)) setValue(input, input.defaultValue);
  }
}

export function resetFollowers(form: HTMLFormElement, name: string): void {
  reset(form, followers(form, name));
}

export function setHiddenValue(form: HTMLFormElement, name: string, text: string): void {
  const input = hiddenValues(form).get(name);
  if (!input || input.value === text) return;
  // A file control with no text shows its example.
  if (!input.value || !text) reset(form, choicesAbout(form, name));
  input.value = text;
  resetFollowers(form, name);
}

/** The text that Python gets for a field. An empty checkbox has one too, though no form sends it. */
export function textOf(field: Field, checked = (field as HTMLInputElement).checked): string {
  return field.type !== "checkbox" || checked ? field.value : (field.dataset.unchecked ?? "");
}

export const isCheckable = ({ type }: Field) => type === "radio" || type === "checkbox";

function drawnText(field: Field): string {
  if (field.type === "checkbox") return textOf(field, (field as HTMLInputElement).defaultChecked);
  if (field instanceof HTMLInputElement) return field.defaultValue;
  return [...field.options].find((option) => option.defaultSelected)?.value ?? "";
}

export function trackDrawnControls(form: HTMLFormElement): void {
  form.addEventListener("input", ({ target }) => {
    const { name, type } = target as Field;
    if (target === form || !name || type === "file") return;
    setHiddenValue(form, name, textOf(target as Field));
    resetFollowers(form, name);
  });
  // The learner may have moved a control before this script ran.
  for (const field of parts<HTMLInputElement>(form, ".lab-view [name]:not([type=radio])")) {
    if (textOf(field) !== drawnText(field)) setHiddenValue(form, field.name, textOf(field));
  }
}

/** The box that the learner is typing in. A redraw must leave its text and caret alone. */
export function boxInUse(form: HTMLFormElement): HTMLInputElement | undefined {
  const box = form.querySelector<HTMLInputElement>(".lab-view input:focus");
  if (!box || !["text", "number"].includes(box.type)) return undefined;
  // Once another control has changed the box's value, its text is out of date.
  return hiddenValues(form).get(box.name)?.value === box.value ? box : undefined;
}

/** Shows what Python drew for `asked`, except where the learner has moved on since. */
export function syncDrawnControls(form: HTMLFormElement, asked: Texts): void {
  const typing = boxInUse(form);
  const hidden = hiddenValues(form);
  for (const field of hidden.size ? parts<HTMLInputElement>(form, ".lab-view [name]") : []) {
    const value = hidden.get(field.name)?.value;
    if (value === undefined) continue;
    const movedOn = value && value !== asked[field.name];
    if (isCheckable(field)) field.checked = movedOn ? field.value === value : field.defaultChecked;
    else if (field !== typing) setValue(field, movedOn ? value : drawnText(field));
  }
}

import { delegate } from "../dom";
import { python } from "../runtime/python";

/** Keeps a card's `data-python` equal to the worker's state, and makes its retry button work. */
export function showPythonStatus(card: HTMLElement, signal: AbortSignal, retrying?: () => void) {
  const show = () => card.setAttribute("data-python", python.state);
  show();
  python.onChange(show, signal);
  delegate(card, "click", "[data-retry]", () => {
    retrying?.();
    // A new deploy has removed the files that this page names.
    if (python.outdated) location.reload();
    else python.start();
  });
}

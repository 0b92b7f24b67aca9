import { delegate } from "../dom";
import { python as labsPython, type Python } from "../runtime/python";

interface Options {
  python?: Python;
  onRetry?: () => void;
  /** A chance to keep what a reload would lose. */
  beforeReload?: () => void;
}

/** Keeps a card's `data-python` equal to the worker's state, and makes its retry button work. */
export function showPythonStatus(
  card: HTMLElement,
  signal: AbortSignal,
  { python = labsPython, onRetry, beforeReload }: Options = {},
): void {
  let isRetrying = false;

  function follow(): void {
    card.setAttribute("data-python", python.state);
    // A new deploy has removed the files that this page names.
    if (isRetrying && python.outdated) {
      beforeReload?.();
      location.reload();
    }
    isRetrying &&= python.state === "loading";
  }

  follow();
  python.onChange(follow, signal);
  delegate(card, "click", "[data-retry]", () => {
    isRetrying = true;
    python.start();
    onRetry?.();
  });
}

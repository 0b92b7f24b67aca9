import { part } from "../dom";
import { python } from "../runtime/python";
import { isAttempt, outline } from "./host";
import { store } from "./store";

/** Says what is due for review. Python decides, and is asked only once there is an attempt. */
export function mountDue(block: HTMLElement, signal: AbortSignal): void {
  let requests = 0;

  async function show(): Promise<void> {
    const request = ++requests;
    const view = store.keys().some(isAttempt)
      ? await python.call<string>("silseup.browser.study.due:draw", {
          outline: outline(block),
          records: store.all(),
          practice: part(block, "[data-practice] a").getAttribute("href"),
          now: Date.now(),
        })
      : "";
    if (request === requests) part(block, "[role=status]").innerHTML = view;
  }

  const update = () => void show().catch(console.error);
  store.onChange(update, signal, isAttempt);
  // A phone keeps the tab open overnight.
  document.addEventListener("visibilitychange", () => document.hidden || update(), { signal });
  update();
}

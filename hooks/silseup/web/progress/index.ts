import { parts } from "../dom";
import { store } from "./store";

/** Whether every question and mission behind a link is done. Exercises are optional. */
function isFinished(link: HTMLElement): boolean {
  const tasks = (link.dataset.tasks ?? "").split(" ").map((task) => task.split(":"));
  const required = tasks.filter(([kind]) => kind && kind !== "exercise");
  const isDone = ([kind, id, stamp]: string[]) => {
    const saved = store.read(`${kind}:${id}`);
    return saved?.done && saved.stamp === stamp;
  };
  return required.length > 0 && required.every(isDone);
}

/** Shows the lesson that was open last or, if that is finished, the next one that is not. */
function offerResume(links: HTMLElement[]): void {
  const visits = links.map((link) => store.read(`visit:${link.dataset.lesson}`)?.at ?? 0);
  const latest = Math.max(...visits);
  const start = visits.indexOf(latest);
  const onward = [...links.slice(start), ...links.slice(0, start)];
  const next = onward.find((link) => !isFinished(link)) ?? onward[0];
  for (const link of links) link.hidden = !latest || link !== next;
}

export function mountProgress(page: HTMLElement, _signal: AbortSignal): void {
  store.update(`visit:${page.dataset.page}`, {});
  offerResume(parts(page, "[data-resume] a"));
}

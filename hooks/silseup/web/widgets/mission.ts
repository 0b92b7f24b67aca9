import { part, parts } from "../dom";
import { t } from "../language";
import { store } from "../study/store";
import type { FrameEvent } from "./lab";

interface MissionRecord {
  ticked: string[];
  sentence: string;
}

/** A glance while scrolling past, or a value passed in mid-drag, does not count. */
const DWELL_MS = 500;

export function mountMission(mission: HTMLElement, signal: AbortSignal): void {
  const { stamp = "", goal = "" } = mission.dataset;
  const key = `mission:${mission.dataset.mission}`;
  const lab = part(document, `#${CSS.escape(mission.dataset.for ?? "")}`);
  const box = part<HTMLTextAreaElement>(mission, "textarea");
  const conditions = parts(mission, "[data-condition]");
  const names = conditions.map((condition) => condition.dataset.condition ?? "");
  let shownSentence = "";

  /** Read afresh each time, because another tab may have added to it. */
  function ticks(): string[] {
    const saved = store.read<MissionRecord>(key);
    const earned = store.isDone(key, stamp) ? names : saved?.stamp === stamp ? saved.ticked : [];
    const holds = (name: string) =>
      name === "explained" ? box.value.trim() : earned?.includes(name);
    return names.filter(holds);
  }

  function show(): void {
    const saved = store.read<MissionRecord>(key);
    const sentence = saved?.sentence ?? "";
    // Setting the value would end a syllable that is being composed.
    if (sentence !== shownSentence) box.value = sentence;
    shownSentence = sentence;
    const ticked = ticks();
    for (const condition of conditions) {
      const met = ticked.includes(condition.dataset.condition ?? "");
      condition.toggleAttribute("data-met", met);
      part(condition, ".tick-box").ariaLabel = met ? t("mission.done") : t("mission.not_done");
    }
    const done = ticked.length === names.length;
    // The last step may have been saved by another tab, or by an earlier release's import.
    if (done && !store.isDone(key, stamp)) save(ticked);
    if (done === mission.hasAttribute("data-done")) return;
    mission.toggleAttribute("data-done", done);
    part(mission, "[role=status]").textContent = done ? t("mission.finished") : "";
  }

  function save(ticked: string[], fields: Partial<MissionRecord> = {}): void {
    const done = ticked.length === names.length;
    store.update<MissionRecord>(key, { stamp, done, ticked, ...fields });
  }

  function saveSentence(): void {
    shownSentence = box.value;
    save(ticks(), { sentence: box.value });
  }

  function tick(name: string): void {
    // Every move of a slider comes here, and reading the store is slow.
    if (conditions[names.indexOf(name)]?.hasAttribute("data-met")) return;
    const ticked = ticks();
    if (!ticked.includes(name) && !signal.aborted) save([...ticked, name]);
  }

  const timers = new Map<string, number>();
  function tickIfItLasts(name: string, holds: boolean): void {
    clearTimeout(timers.get(name));
    if (holds) timers.set(name, setTimeout(tick, DWELL_MS, name));
  }

  const watcher = new IntersectionObserver(
    (entries) => tickIfItLasts("looked", entries.at(-1)?.isIntersecting ?? false),
    { rootMargin: "-20% 0px" },
  );
  watcher.observe(lab);
  signal.addEventListener("abort", () => watcher.disconnect());
  function noteMove(): void {
    tick("looked");
    tick("changed");
    tickIfItLasts("reached", false);
  }
  // Ahead of the lab, which may show the move's frame during the same event.
  lab.addEventListener("input", noteMove, { capture: true });
  lab.addEventListener("frame", (event) => {
    tickIfItLasts("reached", (event as FrameEvent).detail.goals.includes(goal));
  });
  box.addEventListener("input", saveSentence);
  // The learner may have begun to write before this script ran.
  if (box.value && !store.read<MissionRecord>(key)?.sentence) saveSentence();
  store.onChange(show, signal);
  show();
}

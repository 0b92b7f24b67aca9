import { part, parts } from "../dom";
import { store } from "../progress/store";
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
  const saved = store.read<MissionRecord>(key);
  const ticked = new Set(saved?.stamp === stamp ? saved.ticked : []);
  box.value ||= saved?.sentence ?? "";

  function show(): boolean {
    for (const condition of conditions) {
      const met = ticked.has(condition.dataset.condition ?? "");
      condition.toggleAttribute("data-met", met);
      part(condition, ".tick-box").ariaLabel = met ? "완료" : "아직 안 함";
    }
    const done = conditions.every((condition) => condition.hasAttribute("data-met"));
    mission.toggleAttribute("data-done", done);
    part(mission, "[role=status]").textContent = done ? "미션을 마쳤습니다." : "";
    return done;
  }

  function save(fields: Partial<MissionRecord> = {}): void {
    store.update<MissionRecord>(key, { stamp, done: show(), ticked: [...ticked], ...fields });
  }

  function tick(name: string): void {
    if (ticked.has(name) || signal.aborted) return;
    ticked.add(name);
    save();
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
  lab.addEventListener("input", () => {
    tick("looked");
    tick("changed");
    tickIfItLasts("reached", false);
  });
  lab.addEventListener("frame", (event) => {
    tickIfItLasts("reached", (event as FrameEvent).detail.goals.includes(goal));
  });
  box.addEventListener("input", () => {
    if (box.value.trim()) ticked.add("explained");
    else ticked.delete("explained");
    save({ sentence: box.value });
  });
  show();
}

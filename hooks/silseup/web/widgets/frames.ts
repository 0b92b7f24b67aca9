import { delegate, part, parts } from "../dom";
import { downloadUrl } from "../runtime/assets";
import { python } from "../runtime/python";
import { type Finder, unpack, unpackBase64 } from "./packing";

/** What Python draws for one setting of a lab's controls. */
export interface Frame {
  view: string;
  readings: Record<string, string>;
  goals: string[];
}

export type Texts = Record<string, string>;

/** The controls' starting texts, and the frames that the page does not carry. */
interface FrameIndex {
  start: Texts;
  /** By the names of the controls that its frames change, such as "speed road". */
  files: Record<string, string>;
  /** By the same names, the stops of a drag along two axes that have frames. */
  grids: Record<string, Record<string, string[]>>;
}

const REACHABLE = "label, [name], [data-set], [data-drag-x], [data-drag-y]";

const indexOf = (lab: HTMLElement): FrameIndex =>
  JSON.parse(part(lab, "[data-frames]").dataset.index ?? "");

/** A lab with packages still waits for those once Python is ready. */
const isWaiting = (lab: HTMLElement) =>
  lab.dataset.state !== "live" && (python.state !== "ready" || "packages" in lab.dataset);

/** The names among `names`, in the order of the lab's controls. */
const fileKey = (start: Texts, names: unknown[]) =>
  Object.keys(start)
    .filter((name) => names.includes(name))
    .join(" ");

/** Finds a lab's frames. `onArrival` is called when there are new ones and the lab is not live. */
export function frameFinder(lab: HTMLElement, onArrival: () => void, signal: AbortSignal) {
  const { start, files } = indexOf(lab);
  const finders: Finder<Frame>[] = [];
  const unrequested = new Map(Object.entries(files));
  const failed = new Map<string, string>();
  const changed = (texts: Texts) => Object.keys(start).filter((at) => texts[at] !== start[at]);

  function add(finder: Finder<Frame>): void {
    finders.push(finder);
    // The learner may have moved a control already.
    if (lab.dataset.state !== "live" && !signal.aborted) onArrival();
  }

  function load(names: unknown[]): void {
    const key = fileKey(start, names);
    const file = unrequested.get(key);
    if (!file || !isWaiting(lab)) return;
    unrequested.delete(key);
    // The runtime is downloading too, and takes far longer.
    fetch(new URL(file, downloadUrl("course")), { priority: "high", signal })
      .then(({ body }) => unpack<Frame>(body ?? new ReadableStream()))
      .then(add, () => failed.set(key, file));
  }

  function loadFor(control: HTMLElement): void {
    for (const [key, file] of failed) unrequested.set(key, file);
    failed.clear();
    const { set, dragX, dragY } = control.dataset;
    if (set) load(changed({ ...start, ...JSON.parse(set) }));
    const axes = [dragX, dragY].map((axis) => axis?.split(" ")[0]);
    const fields = [control, ...parts(control, "[name]")].map((at) => at.getAttribute("name"));
    load(axes);
    for (const name of [...axes, ...fields]) load([name]);
  }

  unpackBase64<Frame>(part(lab, "[data-frames]").dataset.frames ?? "").then(add, (error) =>
    console.warn("The frames did not unpack:", error),
  );
  for (const type of ["pointerover", "focusin"] as const) delegate(lab, type, REACHABLE, loadFor);

  return (texts: Texts): Frame | undefined => {
    const names = changed(texts);
    const changes = names.map((name) => [name, texts[name]]);
    for (const find of finders) {
      const frame = find(changes);
      if (frame) return frame;
    }
    load(names);
    return undefined;
  };
}

/** Two axes have too many settings for a frame each, so without Python a drag takes long steps. */
export function snapToFrames(lab: HTMLElement, texts: Texts): Texts {
  if (!isWaiting(lab)) return texts;
  const { start, grids } = indexOf(lab);
  const grid = new Map(Object.entries(grids)).get(fileKey(start, Object.keys(texts))) ?? {};
  const snapped = Object.entries(grid).map(([name, stops]) => {
    const distance = (stop: string) => Math.abs(Number(stop) - Number(texts[name]));
    return [name, stops.reduce((best, stop) => (distance(stop) < distance(best) ? stop : best))];
  });
  return { ...texts, ...Object.fromEntries(snapped) };
}

import { part } from "../dom";
import { fromBase64, gunzip } from "../runtime/unpack";

/** What Python draws for one setting of a lab's controls. */
export interface Frame {
  view: string;
  readings: Record<string, string>;
  goals: string[];
}

export type Texts = Record<string, string>;

interface Packed {
  base: Texts;
  pieces: string[];
  frames: Record<string, Record<string, number[]>>;
}

type FrameFinder = (texts: Texts) => Frame | undefined;

/** Unpacks the frames that the build rendered ahead: those one change away from the start. */
async function unpackFrames(base64: string): Promise<FrameFinder> {
  const unzipped = gunzip(new Blob([fromBase64(base64)]).stream());
  const { base, pieces, frames }: Packed = await new Response(unzipped).json();

  return (texts) => {
    const changed = Object.keys(base).filter((name) => texts[name] !== base[name]);
    const name = changed[0] ?? Object.keys(frames)[0] ?? "";
    const bounds = changed.length > 1 ? undefined : frames[name]?.[texts[name] ?? ""];
    // A learner can type "constructor", which every object has.
    if (!Array.isArray(bounds)) return undefined;
    let json = "";
    for (let at = 0; at < bounds.length; at += 2) {
      json += pieces.slice(bounds[at], bounds[at + 1]).join("");
    }
    return JSON.parse(json);
  };
}

/** Finds a lab's frames. `onArrival` is called when there are new ones and the lab is not live. */
export function frameFinder(lab: HTMLElement, onArrival: () => void, signal: AbortSignal) {
  let find: FrameFinder | undefined;
  unpackFrames(part(lab, "[data-frames]").dataset.frames ?? "").then(
    (finder) => {
      find = finder;
      // The learner may have moved a control before this script ran.
      if (lab.dataset.state !== "live" && !signal.aborted) onArrival();
    },
    (error) => console.warn("The frames did not unpack:", error),
  );
  return (texts: Texts) => find?.(texts);
}

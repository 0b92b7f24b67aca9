/** A worker that is starting from the snapshot, with what it has reported so far. */
export interface EarlyWorker {
  worker: Worker;
  events: Event[];
}

/** What web/inline.ts began before the page's script arrived. Each part is taken once. */
export interface HeadStart {
  worker?: Promise<EarlyWorker | undefined>;
  download?: { url: string; response: Promise<Response>; request: AbortController };
}

declare global {
  var silseupHeadStart: HeadStart | undefined;
}

export function takeHeadStart<Part extends keyof HeadStart>(part: Part): HeadStart[Part] {
  const found = globalThis.silseupHeadStart?.[part];
  delete globalThis.silseupHeadStart?.[part];
  return found;
}

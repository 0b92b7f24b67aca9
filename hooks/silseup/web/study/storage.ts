import { meta } from "../dom";

const fromDisk = location.protocol === "file:";
const root = fromDisk ? "" : new URL(meta("root"), location.href).pathname;

/** Two courses, or two copies of one, may share a host and so its storage. */
export const prefix = `silseup:${encodeURIComponent(meta("course"))}:${encodeURIComponent(root)}:`;

/** A store of JSON values. Even naming `localStorage` throws where storage is blocked. */
class StorageArea {
  constructor(
    readonly prefix: string,
    readonly open: () => Record<string, string>,
    readonly written?: (key: string, json?: string) => void,
  ) {}

  #attempt<Result>(use: (entries: Record<string, string>) => Result): Result | undefined {
    try {
      return use(this.open());
    } catch {
      return undefined;
    }
  }

  get isBlocked(): boolean {
    return !this.#attempt(Boolean);
  }

  keys(): string[] {
    const ours = (this.#attempt(Object.keys) ?? []).filter((key) => key.startsWith(this.prefix));
    return ours.map((key) => key.slice(this.prefix.length));
  }

  text(key: string): string | undefined {
    return this.#attempt((entries) => entries[this.prefix + key]);
  }

  get(key: string): unknown {
    return this.#attempt(() => JSON.parse(this.text(key) ?? "null"));
  }

  /** Without a value, deletes. False if the area is blocked or full. */
  set(key: string, value?: unknown): boolean {
    const json = JSON.stringify(value);
    const write = (entries: Record<string, string>) => {
      if (entries[this.prefix + key] === json) return true;
      if (value) entries[this.prefix + key] = json;
      else delete entries[this.prefix + key];
      this.written?.(this.prefix + key, json);
      return true;
    };
    return this.#attempt(write) ?? false;
  }

  /** Sets every value or, if they do not fit, puts back what was there and gives false. */
  setAll(values: [string, unknown][]): boolean {
    const replaced: [string, unknown][] = [];
    for (const [key, value] of values) {
      const before = this.get(key);
      if (!this.set(key, value)) {
        // Backwards, each step returns to a state that did fit.
        for (const [key, before] of replaced.reverse()) this.set(key, before);
        return false;
      }
      replaced.push([key, before]);
    }
    return true;
  }
}

export const localArea = new StorageArea(prefix, () => localStorage);
const sessionArea = new StorageArea(prefix, () => sessionStorage);
/** All that any part of the page keeps for one tab. A reset empties it. */
export const tabArea = new StorageArea("silseup-", () => sessionStorage);

/** From disk, Firefox has a localStorage for each file, while sessionStorage joins a tab's pages. */
export const areas = fromDisk ? [localArea, sessionArea] : [localArea];

/** Adds the storage of one framed file, which joins the zip's tabs and outlasts a restart. */
export function openSharedArea(onOpen: () => void, onChange: () => void): void {
  const isSingleFile = meta("root") === "#";
  if (!fromDisk || isSingleFile || !navigator.userAgent.includes("Firefox")) return;
  const frame = document.createElement("iframe");
  let entries: Record<string, string> = {};
  const shared = new StorageArea(
    prefix,
    () => entries,
    (key, json) => frame.contentWindow?.postMessage([key, json], "*"),
  );
  addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow) return;
    entries = data;
    if (areas.includes(shared)) return onChange();
    areas.push(shared);
    onOpen();
  });
  // Firefox ties storage to the file's path, so under another name this file would start empty.
  const src = `${meta("root")}assets/shelf.htm`;
  document.documentElement.append(Object.assign(frame, { src, hidden: true }));
}

import { meta } from "../dom";

const fromDisk = location.protocol === "file:";
const root = fromDisk ? "" : new URL(meta("root"), location.href).pathname;

/** Two courses, or two copies of one, may share a host and so its storage. */
export const prefix = `silseup:${encodeURIComponent(meta("course"))}:${encodeURIComponent(root)}:`;

/** A store of JSON values. Even naming `localStorage` throws where storage is blocked. */
class Shelf {
  constructor(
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

  keys(): string[] {
    const ours = (this.#attempt(Object.keys) ?? []).filter((key) => key.startsWith(prefix));
    return ours.map((key) => key.slice(prefix.length));
  }

  get(key: string): unknown {
    return this.#attempt((entries) => JSON.parse(entries[prefix + key] ?? "null"));
  }

  /** Without a value, deletes. False if the store is blocked or full. */
  set(key: string, value?: object): boolean {
    const json = JSON.stringify(value);
    const write = (entries: Record<string, string>) => {
      if (entries[prefix + key] === json) return true;
      if (value) entries[prefix + key] = json;
      else delete entries[prefix + key];
      this.written?.(prefix + key, json);
      return true;
    };
    return this.#attempt(write) ?? false;
  }
}

/** From disk, Firefox has a localStorage for each file, while sessionStorage joins a tab's pages. */
export const shelves = [new Shelf(() => localStorage)];
if (fromDisk) shelves.push(new Shelf(() => sessionStorage));

/** Adds the store of one framed file, which joins the zip's tabs and outlasts a restart. */
export function openSharedShelf(onOpen: () => void, onChange: () => void): void {
  const isSingleFile = meta("root") === "#";
  if (!fromDisk || isSingleFile || !navigator.userAgent.includes("Firefox")) return;
  const frame = document.createElement("iframe");
  let entries: Record<string, string> = {};
  const shared = new Shelf(
    () => entries,
    (key, json) => frame.contentWindow?.postMessage([key, json], "*"),
  );
  addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow) return;
    entries = data;
    if (shelves.includes(shared)) return onChange();
    shelves.push(shared);
    onOpen();
  });
  document.documentElement.append(
    Object.assign(frame, { src: `${meta("root")}assets/shelf.htm`, hidden: true }),
  );
}

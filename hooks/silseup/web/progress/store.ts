import { openSharedShelf, prefix, shelves } from "./shelves";

/** One record for each task, under a key such as `quiz:ID`. */
export interface Saved {
  /** Which version of the task this was. A record with another stamp earns no tick. */
  stamp?: string;
  done?: boolean;
  /** When the learner last changed it, in milliseconds since 1970. */
  at?: number;
}

/** `kept` is when this device wrote it. That differs from `at` after an import. */
type Stored = Saved & { kept: number };

/** Marks the last reset, so that older copies in other pages' stores stay deleted. */
const RESET = "reset";
const TEXTS = ["stamp", "sentence", "code", "name", "slip", "verdict"];
const LISTS = ["ticked", "response", "topics"];

/** What the browser refused to store. It lasts until the page is loaded again. */
const unsaved = new Map<string, Stored>();
const changes = new EventTarget();
const announce = () => changes.dispatchEvent(new Event("change"));

/** A record without whatever in it has been damaged. */
function sound(found: unknown): Stored[] {
  if (typeof (found as Stored | null)?.kept !== "number") return [];
  const isText = (value: unknown) => typeof value === "string";
  const fields = Object.entries(found as Stored).filter(([name, value]) => {
    if (LISTS.includes(name)) return Array.isArray(value) && value.every(isText);
    return isText(value) || !TEXTS.includes(name);
  });
  return [Object.fromEntries(fields) as unknown as Stored];
}

function copies(key: string): Stored[] {
  return [...shelves.map((shelf) => shelf.get(key)), unsaved.get(key)].flatMap(sound);
}

const lastReset = () => Math.max(0, ...copies(RESET).map((copy) => copy.kept));

/** Newer fields lie over older ones: a page that never saw a sentence cannot erase it. */
function current(key: string, reset = lastReset()): Stored | undefined {
  const live = copies(key).filter((copy) => copy.kept > reset || key === RESET);
  live.sort((one, other) => one.kept - other.kept);
  const record: Stored | undefined = live[0] && Object.assign({}, ...live);
  if (record && live.some((copy) => copy.done && copy.stamp === record.stamp)) record.done = true;
  return record;
}

function keys(): Set<string> {
  return new Set([...shelves.flatMap((shelf) => shelf.keys()), ...unsaved.keys()]);
}

function write(key: string, record: Saved): void {
  // Later than all that it replaces, even if the clock was set back.
  const kept = Math.max(Date.now(), lastReset() + 1, (current(key)?.kept ?? 0) + 1);
  const stored = { ...record, kept };
  const [lasting] = shelves.map((shelf) => shelf.set(key, stored));
  if (lasting) unsaved.delete(key);
  else unsaved.set(key, stored);
}

function erase(key: string): void {
  for (const shelf of shelves) shelf.set(key);
  unsaved.delete(key);
}

/** Gives every store the newest of each record. */
function reconcile(): void {
  const reset = lastReset();
  for (const key of shelves.length > 1 ? keys() : []) {
    const record = current(key, reset);
    if (!record) erase(key);
    else for (const shelf of shelves) shelf.set(key, record);
  }
  announce();
}

export const store = {
  read<Fields>(key: string): (Saved & Partial<Fields>) | undefined {
    return current(key) as (Saved & Partial<Fields>) | undefined;
  },

  all(): Record<string, Saved | undefined> {
    const reset = lastReset();
    return Object.fromEntries([...keys()].sort().map((key) => [key, current(key, reset)]));
  },

  /** Changes the given fields and keeps the others. */
  update<Fields>(key: string, fields: Saved & Partial<Fields>): void {
    write(key, { ...current(key), ...fields, at: Date.now() });
    announce();
  },

  /** Writes a record unless there is one already. */
  add(key: string, fields: object): void {
    if (!current(key)) this.update<object>(key, fields);
  },

  /** Writes whole records as they are. */
  put(records: Record<string, Saved>): void {
    for (const [key, record] of Object.entries(records)) write(key, record);
    announce();
  },

  /** Deletes this course's records, and no others. */
  clear(): void {
    const newest = Math.max(0, ...[...keys()].map((key) => current(key)?.kept ?? 0));
    for (const key of keys()) erase(key);
    if (shelves.length > 1) {
      for (const shelf of shelves) shelf.set(RESET, { kept: Math.max(Date.now(), newest) });
    }
    announce();
  },

  get hasUnsaved(): boolean {
    return unsaved.size > 0;
  },

  /** Calls the listener after any change, in this tab or another. */
  onChange(listener: () => void, signal: AbortSignal): void {
    changes.addEventListener("change", listener, { signal });
  },
};

reconcile();
openSharedShelf(reconcile, announce);
addEventListener("storage", ({ key }) => (key ?? prefix).startsWith(prefix) && announce());
addEventListener("pageshow", ({ persisted }) => persisted && reconcile());

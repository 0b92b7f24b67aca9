import { countLimit, fields as FIELDS } from "../../browser/study/schema.json";
import { areas, localArea, openSharedArea, prefix } from "./storage";

/** One record for each task, under a key such as `quiz:ID`. */
export interface Saved {
  /** Which version of the task this was. A record with another stamp earns no tick. */
  stamp?: string;
  done?: boolean;
  /** What the clock said at the last change, in milliseconds since 1970. It gives only dates. */
  at?: number;
  /** The order of changes: above all that this device had written or imported before. */
  seq?: number;
}

/** `kept` orders the copies of one record on this device. */
type Stored = Saved & { kept: number };

/** Marks the last reset, so that older copies in other pages' storage stay deleted. */
const RESET = "reset";
/** Holds the highest `seq` so far. */
const COUNTER = "counter";
/** An import must leave this many characters free, for the work that comes after it. */
const SPARE_ROOM = 200_000;

const isText = (value: unknown) => typeof value === "string";
const TYPES: Record<string, (value: unknown) => boolean> = {
  text: isText,
  texts: (value) => Array.isArray(value) && value.every(isText),
  count: (value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) < countLimit,
  flag: (value) => typeof value === "boolean",
};
const checks = new Map(Object.entries(FIELDS).map(([field, type]) => [field, TYPES[type]]));

/** What the browser refused to store. It lasts until the page is loaded again. */
const unsaved = new Map<string, Stored>();
const changes = new EventTarget();
/** With no keys, anything may have changed. */
const announce = (keys?: string[]) =>
  changes.dispatchEvent(new CustomEvent("change", { detail: keys }));
let revision = 0;
changes.addEventListener("change", () => revision++);

/** A record without its damaged fields. Fields that the schema lacks stay on this device. */
function validFields(found: unknown): Stored | undefined {
  if (typeof (found as Stored | null)?.kept !== "number") return;
  const valid: Stored & Record<string, unknown> = { ...(found as Stored) };
  for (const field in valid) if (checks.get(field)?.(valid[field]) === false) delete valid[field];
  return valid;
}

function copies(key: string): Stored[] {
  const found = [...areas.map((area) => area.get(key)), unsaved.get(key)];
  return found.map(validFields).filter((copy) => copy !== undefined);
}

const lastReset = () => Math.max(0, ...copies(RESET).map((copy) => copy.kept));

const isDone = (record: Saved | undefined, stamp: string | undefined) =>
  record?.done === true && record.stamp === stamp;

/** Newer fields lie over older ones: a page that never saw a sentence cannot erase it. */
function current(key: string, reset = lastReset()): Stored | undefined {
  const live = copies(key).filter((copy) => copy.kept > reset || key === RESET);
  if (live.length < 2) return live[0];
  live.sort((one, other) => one.kept - other.kept);
  const record: Stored = Object.assign({}, ...live);
  if (live.some((copy) => isDone(copy, record.stamp))) record.done = true;
  return record;
}

function keys(): string[] {
  return [...new Set([...areas.flatMap((area) => area.keys()), ...unsaved.keys()])];
}

/** Format 1 had no `seq`, and went by the clock. */
export const orderOf = (record: Saved | undefined) => record?.seq ?? record?.at ?? 0;

function highestOf(records: Record<string, Saved | undefined>): number {
  return Object.values(records).reduce((highest, record) => Math.max(highest, orderOf(record)), 0);
}

const highestSeq = (): number => current(COUNTER)?.seq ?? highestOf(store.all());

/** Later than all that it replaces, even if the clock was set back. */
function stored(key: string, record: Saved, reset = lastReset()): Stored {
  return { ...record, kept: Math.max(Date.now(), reset + 1, (current(key, reset)?.kept ?? 0) + 1) };
}

function write(key: string, record: Stored): void {
  const [lasting] = areas.map((area) => area.set(key, record));
  if (lasting) unsaved.delete(key);
  else unsaved.set(key, record);
}

function erase(key: string): void {
  for (const area of areas) area.set(key);
  unsaved.delete(key);
}

/** Gives every storage area the newest of each record. */
function reconcile(): void {
  const reset = lastReset();
  for (const key of areas.length > 1 ? keys() : []) {
    const [first, ...others] = areas.map((area) => area.text(key));
    if (!unsaved.has(key) && others.every((text) => text === first)) continue;
    const record = current(key, reset);
    if (!record) erase(key);
    else for (const area of areas) area.set(key, record);
  }
  announce();
}

export const store = {
  keys,

  read<Fields>(key: string): (Saved & Partial<Fields>) | undefined {
    return current(key) as (Saved & Partial<Fields>) | undefined;
  },

  all(): Record<string, Saved | undefined> {
    const reset = lastReset();
    return Object.fromEntries(keys().map((key) => [key, current(key, reset)]));
  },

  /** Whether the task's present version is done. */
  isDone(key: string, stamp: string | undefined): boolean {
    return isDone(current(key), stamp);
  },

  /** Changes the given fields and keeps the others. */
  update<Fields>(key: string, fields: Saved & Partial<Fields>): void {
    const at = Date.now();
    // Following a clock that is right puts the work of two devices in its true order.
    const seq = Math.max(at, highestSeq() + 1);
    write(COUNTER, stored(COUNTER, { seq }));
    write(key, stored(key, { ...current(key), ...fields, at, seq }));
    announce([key]);
  },

  /** Saves work on a task. A tick that its present version has earned stays. */
  saveTask<Fields>(key: string, stamp: string, passed: boolean, fields: Partial<Fields>): void {
    this.update<Fields>(key, { ...fields, stamp, done: passed || this.isDone(key, stamp) });
  },

  /** Writes a record unless there is one already. */
  add(key: string, fields: object): void {
    if (!current(key)) this.update<object>(key, fields);
  },

  /** Writes whole records as they are. If they do not all fit, changes nothing and gives false. */
  put(records: Record<string, Saved>): boolean {
    const seq = Math.max(highestSeq(), highestOf(records));
    const reset = lastReset();
    const entries = Object.entries({ ...records, [COUNTER]: { seq } }).map(
      ([key, record]): [string, Stored] => [key, stored(key, record, reset)],
    );
    const fits = localArea.setAll([["spare", " ".repeat(SPARE_ROOM)], ...entries, ["spare", null]]);
    if (!fits && !localArea.isBlocked) return false;
    for (const [key, record] of entries) write(key, record);
    announce();
    return true;
  },

  /** Deletes this course's records, and no others. */
  clear(): void {
    const kept = keys().reduce(
      (latest, key) => Math.max(latest, (current(key, 0)?.kept ?? 0) + 1),
      Date.now(),
    );
    for (const key of keys()) erase(key);
    write(RESET, { kept });
    announce();
  },

  /** Changes with each reset. Whatever is kept outside the store is stale once it has changed. */
  get lastReset(): number {
    return lastReset();
  },

  /** Grows with every change, in this tab or another. */
  get revision(): number {
    return revision;
  },

  get hasUnsaved(): boolean {
    return unsaved.size > 0;
  },

  /** Calls the listener after a change, in this tab or another, to any key that `matters`. */
  onChange(listener: () => void, signal?: AbortSignal, matters?: (key: string) => boolean): void {
    const hear = (event: Event) => {
      const keys: string[] | null = (event as CustomEvent).detail;
      if (!matters || !keys || keys.some(matters)) listener();
    };
    changes.addEventListener("change", hear, { signal });
  },

  /** Calls the listener after a reset, in this tab or another. */
  onReset(listener: () => void, signal?: AbortSignal): void {
    let seen = lastReset();
    this.onChange(() => {
      if (lastReset() <= seen) return;
      seen = lastReset();
      // The news may have come through one storage area while the others still hold the records.
      reconcile();
      listener();
    }, signal);
  },
};

let announcing = 0;
const changedElsewhere: string[] = [];
reconcile();
openSharedArea(reconcile, () => announce());
addEventListener("storage", ({ key }) => {
  if (!(key ?? prefix).startsWith(prefix)) return;
  revision++;
  // There is no key when the browser has emptied the storage.
  changedElsewhere.push(key?.slice(prefix.length) ?? RESET);
  // An import or a reset in another tab sends an event for each record.
  clearTimeout(announcing);
  announcing = setTimeout(() => {
    const keys = changedElsewhere.splice(0).filter((key) => key !== COUNTER);
    announce(keys.includes(RESET) ? undefined : keys);
  });
});
addEventListener("pageshow", ({ persisted }) => persisted && reconcile());

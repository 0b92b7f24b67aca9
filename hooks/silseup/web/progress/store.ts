import { meta } from "../dom";

/** One record for each task, under a key such as `quiz:recall-basic`. */
export interface Saved {
  /** Which version of the task this was. A record with another stamp earns no tick. */
  stamp?: string;
  done?: boolean;
  /** When it was last written, in milliseconds since 1970. */
  at?: number;
}

const prefix = `silseup:${meta("course")}:`;

export const store = {
  read<Fields>(key: string): (Saved & Partial<Fields>) | undefined {
    return JSON.parse(localStorage.getItem(prefix + key) ?? "null") ?? undefined;
  },

  /** Changes the given fields and keeps the others. */
  update<Fields>(key: string, fields: Saved & Partial<Fields>): void {
    const record = { ...this.read(key), ...fields, at: Date.now() };
    localStorage.setItem(prefix + key, JSON.stringify(record));
  },
};

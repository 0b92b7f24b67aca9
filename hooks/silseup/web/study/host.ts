import { part, parts } from "../dom";
import { t } from "../language";
import type { Python } from "../runtime/python";
import type { mountQuiz } from "../widgets/quiz";
import type { Saved, store } from "./store";

/** What main.js lends the lazy script, which would otherwise get its own worker and store. */
export interface Host {
  block: HTMLElement;
  signal: AbortSignal;
  python: Python;
  store: typeof store;
  mountQuiz: typeof mountQuiz;
}

/** What the functions of `silseup.browser.study` answer. */
export interface Reply {
  view?: string;
  message?: string;
  refused?: string;
  records?: Record<string, Saved>;
}

/** Marks the last export, or the last time that the learner closed the reminder to make one. */
export const EXPORTED = "export:last";

export const isAttempt = (key: string) => key.startsWith("attempt:");

export const clock = () => ({
  now: Date.now(),
  offset_ms: new Date().getTimezoneOffset() * -60_000,
});

export const topicBoxes = (block: HTMLElement) => parts<HTMLInputElement>(block, "[name=topics]");

export function chosenTopics(block: HTMLElement): string[] {
  return topicBoxes(block).flatMap((box) => (box.checked ? [box.value] : []));
}

export function tell({ block }: Host, reply: Reply): void {
  const line = part(block, "[data-message]");
  line.textContent = reply.refused ?? reply.message ?? "";
  line.toggleAttribute("data-refused", Boolean(reply.refused));
}

export function outline(block: HTMLElement): object[] {
  return parts(block, "[data-topic-json]").map((link) => ({
    ...JSON.parse(link.dataset.topicJson ?? ""),
    href: link.getAttribute("href"),
  }));
}

/** Calls a function of `silseup.browser.study`. A fault comes back as a refusal. */
export async function ask<More>(
  { python }: Host,
  target: string,
  args: object,
  bytes?: Uint8Array,
): Promise<Reply & Partial<More>> {
  try {
    return await python.call(`silseup.browser.study.${target}`, args, { bytes });
  } catch (error) {
    console.error(error);
    return { refused: t("study.failed") } as Reply & Partial<More>;
  }
}

/** Adds the learner's records, and asks again if they changed meanwhile, as while Python loads. */
export async function askWithRecords<More>(
  host: Host,
  target: string,
  args: object,
  bytes?: Uint8Array,
): Promise<Reply & Partial<More>> {
  const { revision } = host.store;
  const records = host.store.all();
  const reply = await ask<More>(host, target, { ...args, records }, bytes?.slice());
  return revision === host.store.revision ? reply : askWithRecords<More>(host, target, args, bytes);
}

import type { Frame, Texts } from "./frames";
import { fileControls } from "./lab-controls";

export const CACHE_CHARACTERS = 12_000_000;

/** The frames that Python drew last. A lab is a pure function, so they stay right. */
export class FrameCache {
  readonly #frames = new Map<string, Frame>();
  readonly #files: string[];
  #characters = 0;

  constructor(form: HTMLFormElement) {
    this.#files = fileControls(form);
  }

  /** Nothing of a learner's file is kept, since they may remove it. */
  accepts(texts: Texts): boolean {
    return !this.#files.some((name) => texts[name]);
  }

  get(texts: Texts): Frame | undefined {
    return this.#frames.get(JSON.stringify(texts));
  }

  add(texts: Texts, frame: Frame): void {
    if (!this.accepts(texts) || this.get(texts)) return;
    this.#frames.set(JSON.stringify(texts), frame);
    this.#characters += frame.view.length;
    for (const [key, oldest] of this.#frames) {
      if (this.#characters <= CACHE_CHARACTERS) break;
      this.#frames.delete(key);
      this.#characters -= oldest.view.length;
    }
  }
}

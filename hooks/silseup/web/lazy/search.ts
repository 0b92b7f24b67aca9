import { type Finder, finderWith, type Index, type Typing } from "../search/finder";

/** Accents need not be typed, and a half-typed word is simply the start of the whole one. */
const TYPING: Typing = {
  keystrokes: (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, ""),
  withoutStrayKey: (query) => query,
};

export const finder = (index: Index, root: string): Finder => finderWith(TYPING, index, root);

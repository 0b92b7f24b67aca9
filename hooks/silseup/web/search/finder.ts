import { t } from "../language";
import { relevance } from "./relevance";

interface Hit {
  url: string;
  page: string;
  heading: string;
  text: string;
  teaches: boolean;
  /** Whether this is the start of its page. */
  opens?: boolean;
}

export interface Index {
  sections: Hit[];
  /** The names of a glossary entry, or a page's keywords, and where they are taught. */
  taught: [string[], Hit][];
}

/** How a language's words look while they are being typed. */
export interface Typing {
  /** The keys that type a text. Those of a half-typed word begin those of the whole one. */
  keystrokes(text: string): string;
  /** What to try when a query finds nothing. */
  withoutStrayKey(query: string): string;
}

export type Finder = (query: string) => HTMLElement[];

const MOST_RESULTS = 10;
const MOST_PER_PAGE = 2;
const MOST_COMPLETIONS = 3;
const HEADING_WEIGHT = 4;
const LESSON_WEIGHT = 3;
/** Scripts that put no space between a word and what follows it. Hangul is syllables and initials. */
const UNSPACED = String.raw`[\uac00-\ud7a3\u1100-\u1112\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\u30fc\p{sc=Thai}]`;
const SPACED = String.raw`(?:(?!${UNSPACED}|\p{sc=Hang})[\p{L}\p{M}\d])`;
const regex = (source: string, flags = "") => new RegExp(source, `u${flags}`);

const WORD = regex(`${UNSPACED}+|${SPACED}+`, "g");
const STARTS_UNSPACED = regex(`^${UNSPACED}`);
const ENDS_UNSPACED = regex(`${UNSPACED}$`);
const LAST_SYLLABLE = regex(`(?<=..)${UNSPACED}$`);
const NEEDLESS_SPACE = regex(`(?<=${UNSPACED}) (?=${UNSPACED})`, "g");
const ENDINGS = t("search.endings").match(/[\p{L}\p{M}]+/gu) ?? [];
const ENDING = regex(`(?<=${UNSPACED}{2}|.{3})(${ENDINGS.join("|")})$`);

const folded = (text: string) => text.normalize("NFKC").toLowerCase();
const words = (text: string): string[] => folded(text).match(WORD) ?? [];

/** A space stands around each word, except between those that may be written without one. */
const spaced = (text: string) => ` ${words(text.replace(NEEDLESS_SPACE, "")).join(" ")} `;

/** What a word matches in such a text: itself without its ending too, and what it may grow into. */
function formsOf(word: string): string[] {
  if (STARTS_UNSPACED.test(word)) return [...new Set([word, word.replace(ENDING, "")])];
  return [` ${word} `, ...new Set([` ${word}`, ` ${word.replace(ENDING, "")}`])];
}

/** Matches a name however it is spaced, but a Latin name never inside a longer word. */
function namePattern(name: string): RegExp {
  const letters = [...words(name).join("")].join("[\\s._-]*");
  const start = STARTS_UNSPACED.test(letters) ? "" : "(?<![a-z\\d])";
  const end = ENDS_UNSPACED.test(letters) ? "" : "(?![a-z\\d])";
  return new RegExp(letters ? start + letters + end : "(?!)");
}

function element(name: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

function excerpt(text: string, query: string): (Node | string)[] {
  const stems = words(query).flatMap((word) => [
    word,
    word.replace(ENDING, ""),
    word.replace(LAST_SYLLABLE, ""),
  ]);
  const found = stems.map((stem) => namePattern(stem).exec(text.toLowerCase())).find(Boolean);
  if (!found) return [text.slice(0, 90)];
  const [from, to] = [found.index, found.index + found[0].length];
  const before = from > 24 ? `…${text.slice(from - 24, from)}` : text.slice(0, from);
  return [before, element("mark", text.slice(from, to)), text.slice(to, to + 70)];
}

export function finderWith(typing: Typing, { sections, taught }: Index, root: string): Finder {
  const { keystrokes } = typing;
  const headings = sections.map(({ heading }) => keystrokes(spaced(heading)));
  const texts = sections.map(({ text }) => keystrokes(spaced(text)));
  const keysOf = (text: string) => keystrokes(words(text).join(""));
  const names = taught.flatMap(([aliases, hit]) =>
    aliases.map((name) => ({ name, keys: keysOf(name), hit })),
  );
  const shortestFirst = [...names].sort((one, other) => one.keys.length - other.keys.length);
  const longestFirst = [...names].sort((one, other) => other.keys.length - one.keys.length);

  /** The sections that have every word, the most relevant first. */
  function written(query: string): Hit[] {
    let found = sections.map((hit, at) => ({ hit, at, score: 0 }));
    for (const word of new Set(words(query))) {
      const scores = formsOf(word)
        .map(keystrokes)
        .flatMap((form) => [
          relevance(headings, form).map((score) => score * HEADING_WEIGHT),
          relevance(texts, form),
        ]);
      found = found.flatMap(({ hit, at, score }) => {
        const gain = scores.reduce((sum, each) => sum + (each[at] ?? 0), 0);
        return gain ? { hit, at, score: score + gain * (hit.teaches ? LESSON_WEIGHT : 1) } : [];
      });
      if (!found.length) break;
    }
    found.sort((one, other) => other.score - one.score);
    return found.flatMap(({ hit, score }) => (score ? hit : []));
  }

  function ranked(query: string): Hit[] {
    const typed = keysOf(query);
    const begun = typed ? shortestFirst.filter(({ keys }) => keys.startsWith(typed)) : [];
    // A name with an ending comes before a longer name that happens to begin the same way.
    const stem = keysOf(folded(query).trim().replace(ENDING, ""));
    const whole = [typed, stem].flatMap((one) => names.filter(({ keys }) => keys && keys === one));
    // A name is used up once it has matched: "balanced accuracy" does not also mean "accuracy".
    let rest = folded(query);
    const named = longestFirst.filter(({ name, keys }) => {
      if (!typed.includes(keys)) return false;
      const pattern = namePattern(name);
      const matches = pattern.test(rest);
      rest = rest.replace(pattern, "|");
      return matches;
    });
    return [
      ...[...whole, ...begun.slice(0, MOST_COMPLETIONS), ...named].map(({ hit }) => hit),
      ...written(query),
    ];
  }

  return (query) => {
    let hits = ranked(query);
    if (!hits.length) hits = ranked(typing.withoutStrayKey(folded(query).trim()));
    const shown: Hit[] = [];
    for (const hit of hits) {
      if (shown.length === MOST_RESULTS) break;
      const samePage = shown.filter(({ page }) => page === hit.page);
      const repeats = samePage.some(({ heading }) => heading === hit.heading);
      if (!repeats && samePage.length < MOST_PER_PAGE) shown.push(hit);
    }
    return shown.map(({ url, page, heading, text, opens }) => {
      const title = element("b", page, heading && !opens ? ` › ${heading}` : "");
      const link = element("a", title, element("span", ...excerpt(text, query)));
      link.setAttribute("href", root + url);
      return link;
    });
  };
}

import MiniSearch, { type Query } from "minisearch";

interface Section {
  url: string;
  page: string;
  heading: string;
  text: string;
  teaches: boolean;
}

interface Index {
  sections: Section[];
  /** A glossary name or a keyword, and the section that teaches it. */
  names: Record<string, number>;
}

export type Finder = (query: string) => HTMLElement[];

const MOST_RESULTS = 10;
const MOST_PER_PAGE = 2;
const WORD = /[가-힣]+|[\p{Script=Latin}\p{Script=Greek}\d]+/gu;
const PARTICLE =
  /(?<=..)(이란|이랑|이나|에서|으로|부터|까지|보다|처럼|인가요|입니다|[은는이가을를과와의에로도만란])$/;

const folded = (text: string) => text.normalize("NFKC").toLowerCase();
const words = (text: string): string[] => folded(text).match(WORD) ?? [];

/** Overlapping pairs of syllables match a Korean word whatever is attached to it. */
function pairs(word: string): string[] {
  if (!/^[가-힣]{2}/.test(word)) return [word];
  return Array.from(word.slice(1), (syllable, at) => word[at] + syllable);
}

const tokenize = (text: string) =>
  words(text.replace(/(?<=[가-힣]) (?=[가-힣])/g, "")).flatMap(pairs);

function withOrWithoutParticle(word: string): Query {
  const forms = [...new Set([word, word.replace(PARTICLE, "")])];
  return {
    combineWith: "OR",
    queries: forms.map((form) => ({ combineWith: "AND", queries: [form] })),
  };
}

/** Matches a name however it is spaced, but a Latin name never inside a longer word. */
function namePattern(name: string): RegExp {
  const letters = [...words(name).join("")].join("[\\s._-]*");
  const start = /^[가-힣]/.test(letters) ? "" : "(?<![a-z\\d])";
  const end = /[가-힣]$/.test(letters) ? "" : "(?![a-z\\d])";
  return new RegExp(letters ? start + letters + end : "(?!)");
}

function element(name: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

function excerpt(text: string, query: string): (Node | string)[] {
  const stems = words(query).flatMap((word) => [word, word.replace(PARTICLE, "")]);
  const found = stems.map((stem) => namePattern(stem).exec(text.toLowerCase())).find(Boolean);
  if (!found) return [text.slice(0, 90)];
  const [from, to] = [found.index, found.index + found[0].length];
  const before = from > 24 ? `…${text.slice(from - 24, from)}` : text.slice(0, from);
  return [before, element("mark", text.slice(from, to)), text.slice(to, to + 70)];
}

export function finder({ sections, names }: Index, root: string): Finder {
  const engine = new MiniSearch({ fields: ["heading", "text"], tokenize });
  engine.addAll(sections.map((section, id) => ({ ...section, id })));
  const taught = Object.entries(names)
    .map(([name, id]) => ({ pattern: namePattern(name), length: words(name).join("").length, id }))
    .sort((one, other) => other.length - one.length);

  function ranked(query: string): number[] {
    // The longest name first, and then it is used up: 균형 정확도 does not also mean 정확도.
    let rest = folded(query);
    const named = taught.filter(({ pattern }) => {
      const matches = pattern.test(rest);
      rest = rest.replace(pattern, "|");
      return matches;
    });
    const written = engine.search(
      { combineWith: "AND", queries: words(query).map(withOrWithoutParticle) },
      {
        prefix: true,
        boost: { heading: 4 },
        boostDocument: (id) => (sections[id]?.teaches ? 3 : 1),
      },
    );
    return [...new Set([...named, ...written].map(({ id }) => id))];
  }

  return (query) => {
    const shown: Section[] = [];
    for (const section of ranked(query).flatMap((id) => sections[id] ?? [])) {
      const samePage = shown.filter(({ page }) => page === section.page);
      if (samePage.length < MOST_PER_PAGE && shown.length < MOST_RESULTS) shown.push(section);
    }
    return shown.map(({ url, page, heading, text }) => {
      const title = element("b", page, url.includes("#") ? ` › ${heading}` : "");
      const link = element("a", title, element("span", ...excerpt(text, query)));
      link.setAttribute("href", root + url);
      return link;
    });
  };
}

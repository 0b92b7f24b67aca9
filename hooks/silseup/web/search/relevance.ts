// Okapi BM25, counted straight from the texts. An index would take a phone seconds to build, and
// reading a whole course for one query takes a few milliseconds.

const SATURATION = 1.2;
const LENGTH_EFFECT = 0.7;

function occurrences(text: string, sought: string): number {
  let count = 0;
  for (let at = text.indexOf(sought); at >= 0; at = text.indexOf(sought, at + 1)) count++;
  return count;
}

/** For each text, how much it is about `sought`: 0 if it lacks it, and more if few others have it. */
export function relevance(texts: string[], sought: string): number[] {
  const counts = texts.map((text) => occurrences(text, sought));
  const holding = counts.filter(Boolean).length;
  const rarity = Math.log(1 + (texts.length - holding + 0.5) / (holding + 0.5));
  const usualLength = texts.reduce((sum, text) => sum + text.length, 0) / texts.length;
  return texts.map((text, at) => {
    const count = counts[at] ?? 0;
    const length = 1 - LENGTH_EFFECT + (LENGTH_EFFECT * text.length) / usualLength;
    return (rarity * count * (SATURATION + 1)) / (count + SATURATION * length);
  });
}

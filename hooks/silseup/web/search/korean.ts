/** While Hangul is being typed, its last syllable is not yet the one that is meant. */

import type { Typing } from "./finder";

const FIRST_FINAL = 0x11a8;
/** The keys of each final consonant, in Unicode's order. NFKD turns a key into its initial form. */
const FINALS =
  "ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ"
    .normalize("NFKD")
    .split(" ");
const VOWELS = "ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ".normalize("NFKD").split(" ");

const finalAt = (index: number) => String.fromCharCode(FIRST_FINAL + index);
const KEYS = new Map([
  ...FINALS.map((keys, index) => [finalAt(index), keys] as const),
  ...VOWELS.map((vowel) => [vowel.charAt(0), vowel.slice(1)] as const),
]);

const FINAL_OR_COMPOUND = new RegExp(`[${[...KEYS.keys()].join("")}]`, "g");

/** The keys that type a text. Those of 재혀 begin those of 재현율. */
function keystrokes(text: string): string {
  return text.normalize("NFD").replace(FINAL_OR_COMPOUND, (letter) => KEYS.get(letter) ?? letter);
}

/** The last consonant may belong to the next syllable: 임곅 is 임계 and the ㄱ of 값. */
function splitLastConsonant(text: string): string {
  const letters = text.normalize("NFD");
  const keys = FINALS[letters.charCodeAt(letters.length - 1) - FIRST_FINAL];
  if (!keys) return text;
  const stays = keys.length > 1 ? finalAt(FINALS.indexOf(keys.charAt(0))) : "";
  return (letters.slice(0, -1) + stays).normalize("NFC") + keys.slice(-1);
}

export const TYPING: Typing = {
  keystrokes,
  // A stray last consonant, as in 정밇, does not hide what 정밀 finds.
  withoutStrayKey: (query) => splitLastConsonant(query).replace(/(?<=..)[ᄀ-ᄒ]$/, ""),
};

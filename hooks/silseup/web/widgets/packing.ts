// Unpacks what blocks/packing.py packs: results that the build worked out ahead.
import { type Bytes, fromBase64, gunzip } from "../runtime/unpack";

type Edit = string | number | [number];

export type Finder<Result> = (key: unknown) => Result | undefined;

function edited(old: string[], edits: Edit[]): string[] {
  const pieces: string[] = [];
  let at = 0;
  for (const edit of edits) {
    if (typeof edit === "string") {
      pieces.push(edit);
      at++;
    } else if (typeof edit === "number") {
      for (const end = at + edit; at < end; at++) pieces.push(old[at] as string);
    } else {
      at += edit[0];
    }
  }
  return pieces;
}

export async function unpack<Result>(packed: ReadableStream<Bytes>): Promise<Finder<Result>> {
  const entries: [unknown, Edit[]][] = await new Response(gunzip(packed)).json();
  const results = new Map<string, string[]>();
  let pieces: string[] = [];
  for (const [key, edits] of entries) {
    pieces = edited(pieces, edits);
    results.set(JSON.stringify(key), pieces);
  }
  return (key) => {
    const found = results.get(JSON.stringify(key));
    return found && JSON.parse(found.join(""));
  };
}

export async function unpackBase64<Result>(base64: string): Promise<Finder<Result>> {
  return unpack(new Blob([fromBase64(base64)]).stream());
}

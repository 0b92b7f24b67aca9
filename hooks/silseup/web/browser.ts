const SAVING_MS = 60_000;

export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

import { isInApp, waysOut } from "./in-app";
import { t } from "./language";
import { warn } from "./notice";

const SAVING_MS = 60_000;
const MAY_NOT_SAVE = t("notice.may_not_save");

/** Asks for a download. No browser says whether it happened, so never tell the user that it did. */
export function saveFile(name: string, content: string | Blob): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
  if (isInApp) warn(MAY_NOT_SAVE, waysOut());
}

/** False if the browser has no clipboard for this page, or refuses. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

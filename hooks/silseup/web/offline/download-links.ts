// Chromium sends a link with `download` past the service worker, so offline it would fail.
import { saveFile } from "../browser";
import { delegate } from "../dom";
import { isInApp } from "../in-app";

async function download({ href, pathname, download: name }: HTMLAnchorElement): Promise<void> {
  try {
    const saved = await fetch(href, { cache: "only-if-cached", mode: "same-origin" });
    if (!saved.ok) throw new Error(`${href} answered ${saved.status}`);
    saveFile(name || decodeURIComponent(pathname.split("/").at(-1) ?? ""), await saved.blob());
  } catch {
    Object.assign(document.createElement("a"), { href, download: name }).click();
  }
}

/** A file that the worker at `script` has saved is taken from there. */
export function downloadSavedFiles(script: URL): void {
  // An app's browser can often download only from the network.
  if (isInApp) return;
  delegate(document.documentElement, "click", "a[download]", (link, event) => {
    const isOurs =
      link instanceof HTMLAnchorElement &&
      link.href.startsWith(new URL(".", script).href) &&
      navigator.serviceWorker.controller?.scriptURL === script.href;
    if (!isOurs || event.defaultPrevented) return;
    event.preventDefault();
    void download(link);
  });
}

import { meta, part, parts } from "./dom";
import { enableOffline } from "./offline/register";
import { python } from "./runtime/python";
import { turnPages } from "./shell/book";
import { offerCopying } from "./shell/code-copy";
import { revealCurrentEntry, wireHeader } from "./shell/header";
import { navigateInPlace } from "./shell/navigation";
import { rememberScroll, scrollOnArrival } from "./shell/scroll";
import { wireSearch } from "./shell/search-box";
import { mountPage, startWidgets } from "./widgets";

let visit = new AbortController();

function enter(page: HTMLElement): void {
  visit.abort();
  visit = new AbortController();
  mountPage(page, visit.signal);
  offerCopying(page);
  scrollOnArrival(page);
  revealCurrentEntry();
  // For the author's own scripts, since turning a page loads no new document.
  page.dispatchEvent(new Event("silseup:page", { bubbles: true }));
}

function start(): void {
  enableOffline();
  if (book) turnPages(book, enter);
  else enter(part(document, ".page"));
  if (!book && location.protocol !== "file:") navigateInPlace(enter);
  rememberScroll();
  wireHeader();
  // An override may have replaced the header.
  for (const form of parts(document, ".site-header .search")) wireSearch(form);
}

startWidgets();

// The single-file bundle puts this script after its pages, and before megabytes of assets.
const book = document.querySelector<HTMLElement>(".book");
// Elsewhere it may run before the page is laid out, so Python's download gets a head start.
if (!book && meta("python")) python.start();
if (book || document.readyState !== "loading") start();
else addEventListener("DOMContentLoaded", start);

import { part } from "./dom";
import { turnPages } from "./shell/book";
import { wireHeader } from "./shell/header";
import { navigateInPlace } from "./shell/navigation";
import { wireSearch } from "./shell/search-box";
import { mountPage } from "./widgets";

let visit = new AbortController();

function enter(page: HTMLElement): void {
  visit.abort();
  visit = new AbortController();
  mountPage(page, visit.signal);
}

const book = document.querySelector<HTMLElement>(".book");
if (book) turnPages(book, enter);
else enter(part(document, ".page"));
if (!book && location.protocol !== "file:") navigateInPlace(enter);
wireHeader();
wireSearch(part(document, ".search"));

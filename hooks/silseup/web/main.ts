import { part } from "./dom";
import { wireHeader } from "./shell/header";
import { navigateInPlace } from "./shell/navigation";
import { mountPage } from "./widgets";

let visit = new AbortController();

function enter(page: HTMLElement): void {
  visit.abort();
  visit = new AbortController();
  mountPage(page, visit.signal);
}

enter(part(document, ".page"));
wireHeader();
if (location.protocol !== "file:") navigateInPlace(enter);

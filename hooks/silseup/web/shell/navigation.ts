import Swup from "swup";
import { meta, part } from "../dom";

/** Swaps pages in place, so that the Python worker lives on from lesson to lesson. */
export function navigateInPlace(onPage: (page: HTMLElement) => void): void {
  const withoutHash = (url: string) => url.split("#")[0];
  const swup = new Swup({
    containers: ["[data-md-component=skip]", ".site-name", ".md-container"],
    animationSelector: false,
    // The browser's cache does this job, and memory stays flat.
    cache: false,
    skipPopStateHandling: () => false,
    ignoreVisit: (url, { el } = {}) =>
      Boolean(el?.closest("[data-no-swup]")) ||
      !/(\/|\.html)$/.test(new URL(url, location.href).pathname) ||
      (Boolean(el) && withoutHash(url) === location.pathname + location.search),
  });
  // The browser restores the scroll position before the earlier page is back, so it is kept here.
  const positions = new Map<string, number>();
  swup.hooks.on("visit:start", (visit) => void positions.set(visit.from.url, scrollY));
  swup.hooks.replace("content:replace", async (visit, args, replaceContent) => {
    // After a deploy, a new page must not meet the old scripts and the old Python.
    if (meta("version", visit.to.document) !== meta("version")) return location.reload();
    await replaceContent?.(visit, args);
    const page = part(document, ".page");
    page.focus({ preventScroll: true });
    if (visit.history.popstate) scrollTo(0, positions.get(visit.to.url) ?? 0);
    onPage(page);
  });
}

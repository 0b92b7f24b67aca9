import Swup from "swup";
import { meta, part, parts } from "../dom";
import { leavePage } from "./scroll";

const SWAPPED = ["[data-md-component=skip]", ".site-name", ".md-container"];
const PAGE_HEAD = "meta[name=description], link:is([rel=canonical], [rel=prev], [rel=next])";

/** Relative links would otherwise change their meaning along with the address. */
function resolveLinks(root: ParentNode, base: string): void {
  // A stylesheet has been loaded already, and a new address would load it again.
  for (const link of parts(root, ':is(a, link)[href]:not([href^="#"], [rel=stylesheet])')) {
    const href = link.getAttribute("href") ?? "";
    if (!/^[a-z][\w+.-]*:|^\/\//i.test(href)) link.setAttribute("href", new URL(href, base).href);
  }
}

/** Swaps pages in place, so that the Python worker lives on from lesson to lesson. */
export function navigateInPlace(onPage: (page: HTMLElement) => void): void {
  const withoutHash = (url: string) => url.split("#")[0];
  const swup = new Swup({
    containers: SWAPPED.filter((selector) => document.querySelector(selector)),
    animationSelector: false,
    // The browser's cache does this job, and memory stays flat.
    cache: false,
    skipPopStateHandling: () => false,
    ignoreVisit: (url, { el } = {}) =>
      Boolean(el?.closest("[data-no-swup]")) ||
      !/(\/|\.html)$/.test(new URL(url, location.href).pathname) ||
      (Boolean(el) && withoutHash(url) === location.pathname + location.search),
  });
  let shownUrl = location.href;
  resolveLinks(document.head, shownUrl);
  swup.hooks.on("visit:start", () => {
    leavePage();
    // The old page stays on screen, under the new address, until the new one has arrived.
    resolveLinks(document.body, shownUrl);
  });
  // `onPage` scrolls, to an anchor or to where the learner was.
  swup.hooks.replace("content:scroll", () => true);
  swup.hooks.replace("content:replace", async (visit, args, replaceContent) => {
    if (!visit.history.popstate) scrollTo(0, 0);
    // A page of another deploy or course must not meet these scripts, this Python or this progress.
    const differs = (name: string) => meta(name, visit.to.document) !== meta(name);
    if (["version", "course"].some(differs)) return location.reload();
    await replaceContent?.(visit, args);
    shownUrl = location.href;
    for (const stale of parts(document.head, PAGE_HEAD)) stale.remove();
    if (visit.to.document) document.head.append(...parts(visit.to.document.head, PAGE_HEAD));
    resolveLinks(document.head, shownUrl);
    const page = part(document, ".page");
    page.focus({ preventScroll: true });
    onPage(page);
  });
}

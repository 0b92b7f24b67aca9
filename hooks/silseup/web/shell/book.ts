import { part, parts } from "../dom";

/** The single-file bundle holds every page. This shows one at a time, and all of them on paper. */
export function turnPages(book: HTMLElement, onPage: (page: HTMLElement) => void): void {
  const pristine = new Map(parts(book, ".page").map((page) => [page.id, page]));
  let current: HTMLElement | undefined;

  function follow(): void {
    // Parsed as a query only because that decodes a damaged address without throwing.
    const target =
      new URLSearchParams(`to=${location.hash.slice(1).split("?")[0]}`).get("to") ?? "";
    const wanted = pristine.get(target.split("#")[0] ?? "") ?? pristine.get("index.html");
    if (!wanted || wanted.id === current?.id) return;
    const first = !current;
    current?.remove();
    current = book.appendChild(wanted.cloneNode(true) as HTMLElement);
    document.title = current.dataset.title ?? "";
    const navigation = part<HTMLTemplateElement>(current, "[data-contents]").content;
    part(document, "#contents").replaceChildren(navigation);
    document.querySelector(".md-skip")?.setAttribute("href", `#${current.id}`);
    scrollTo(0, 0);
    if (!first) current.focus({ preventScroll: true });
    if (target !== current.id) document.getElementById(target)?.scrollIntoView();
    onPage(current);
  }

  /** The open page stays where it is, with all that the learner has done on it. */
  function layOut(onPaper: boolean): void {
    const whole = onPaper && !current?.matches("[data-not-in-book], :has(.lab.printing)");
    book.classList.toggle("whole", whole);
    let before = true;
    for (const page of pristine.values()) {
      if (page.id === current?.id) before = false;
      else if (!whole || page.hasAttribute("data-not-in-book")) page.remove();
      else book.insertBefore(page, before ? (current ?? null) : null);
    }
  }

  layOut(false);
  follow();
  book.classList.add("paged");
  addEventListener("hashchange", follow);
  addEventListener("beforeprint", () => layOut(true));
  addEventListener("afterprint", () => layOut(false));
}

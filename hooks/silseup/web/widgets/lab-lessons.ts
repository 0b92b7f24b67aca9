import { parts } from "../dom";

/** Python cannot know a lesson's address, which differs by page and bundle. The page lists them. */
export function linkLessons(lab: HTMLElement): void {
  const listed = lab.querySelector("[data-lessons]");
  for (const link of parts(lab, ".lab-view a[data-lesson]")) {
    const name = CSS.escape(link.dataset.lesson ?? "");
    const href = listed?.querySelector(`[data-lesson="${name}"]`)?.getAttribute("href");
    if (!href) link.removeAttribute("href");
    else if (href !== link.getAttribute("href")) link.setAttribute("href", href);
  }
}

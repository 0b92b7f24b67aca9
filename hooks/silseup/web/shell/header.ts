import { delegate, parts } from "../dom";

function switchScheme(): void {
  const { dataset } = document.body;
  dataset.mdColorScheme = dataset.mdColorScheme === "slate" ? "default" : "slate";
  try {
    localStorage.setItem("silseup-scheme", dataset.mdColorScheme);
  } catch {
    // With storage blocked, the choice lasts until the page is loaded again.
  }
}

export function wireHeader(): void {
  delegate(document.body, "click", "[data-switch-scheme]", switchScheme);
  delegate(document.body, "click", "#contents a", () => {
    for (const drawer of parts(document, "#contents:popover-open")) drawer.hidePopover();
  });
}

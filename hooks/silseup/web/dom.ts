import { Idiomorph } from "idiomorph";

/** An element that the build always writes. */
export function part<Found extends Element = HTMLElement>(
  root: ParentNode,
  selector: string,
): Found {
  const found = root.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function parts<Found extends Element = HTMLElement>(
  root: ParentNode,
  selector: string,
): Found[] {
  return [...root.querySelectorAll<Found>(selector)];
}

export function meta(name: string, page: Document = document): string {
  return page.querySelector<HTMLMetaElement>(`meta[name=silseup-${name}]`)?.content ?? "";
}

/** Handles events from any matching descendant, also one that Python draws later. */
export function delegate<Type extends keyof HTMLElementEventMap>(
  root: HTMLElement,
  type: Type,
  selector: string,
  handle: (target: HTMLElement, event: HTMLElementEventMap[Type]) => void,
): void {
  root.addEventListener(type, (event) => {
    const target = (event.target as Element).closest<HTMLElement>(selector);
    if (target) handle(target, event);
  });
}

/** Changes only what differs, so focus, selection, open fold-outs and live regions survive. */
export function morph(container: HTMLElement, html: string): void {
  Idiomorph.morph(container, html, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: (old: Node, next: Node) => !old.isEqualNode(next),
      beforeAttributeUpdated: (name: string) => name !== "open",
    },
  });
}

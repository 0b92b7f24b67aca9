import morphdom from "morphdom";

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

/** Lets an element outside our blocks take their styles, on a site that uses the plugin. */
export function styleAsBlock(element: HTMLElement): void {
  element.classList.toggle("silseup", "silseup" in document.documentElement.dataset);
}

/** Keeps the text's node, since a new one makes the browser rebuild the boxes around it. */
export function setText(element: HTMLElement, text: string): void {
  const node = element.firstChild;
  if (!(node instanceof Text) || node.nextSibling) element.textContent = text;
  else if (node.data !== text) node.data = text;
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

/** A `div` with this content, in a document that loads and runs nothing. */
export function parse(html: string): HTMLElement {
  const parsed = document.createElement("template").content.ownerDocument.createElement("div");
  parsed.innerHTML = html;
  return parsed;
}

/**
 * Changes only what differs, so focus, selection, open fold-outs and live regions survive.
 * So does the text of the box that the learner is `typing` in.
 * Markup stands for the element's content, and a node for the element itself.
 */
export function morph(element: Element, to: string | Node, typing?: HTMLInputElement): void {
  const childrenOnly = typeof to === "string";
  morphdom(element, childrenOnly ? parse(to) : to, {
    childrenOnly,
    onBeforeElUpdated(old, wanted) {
      if (old.hasAttribute("open")) wanted.setAttribute("open", "");
      if (old === typing) (wanted as HTMLInputElement).value = typing.value;
      return !old.isEqualNode(wanted);
    },
  });
}

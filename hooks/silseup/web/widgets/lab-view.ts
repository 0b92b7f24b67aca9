// One frame is mostly like the last. Comparing their markup as text finds the few attributes and
// words that changed, so the browser need not parse the rest. Whatever else changed is morphed.
import { morph, parse } from "../dom";

/** A stretch of markup that should be one node. Text and comments have no `name`. */
interface Source {
  html: string;
  name?: string;
  startTag: string;
  children: Source[];
}

interface Place {
  /** The names of the elements around a node, from the view inward. */
  ancestors: string[];
  typing: HTMLInputElement | undefined;
}

const TOKEN = /[^<]+|<!--.*?-->|<([a-z][^\s/>]*)(?:"[^"]*"|[^">])*>/sy;
const VOID = /^(area|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
/** Their state is more than their markup. */
const FIELD = /^(input|select|textarea)$/;
/** What the browser's parser would not take literally. */
const NOT_LITERAL = /[&<\r\0]|^\n/;

/** The node that starts at `start`, if all its tags are closed. It reuses what `last` has alike. */
function read(html: string, start: number, last?: Source): Source | undefined {
  if (last?.name && html.slice(start, start + last.html.length) === last.html) return last;
  TOKEN.lastIndex = start;
  const [startTag, name] = TOKEN.exec(html) ?? [];
  if (!startTag) return undefined;
  const children: Source[] = [];
  let end = start + startTag.length;
  if (name && !VOID.test(name) && !startTag.endsWith("/>")) {
    const endTag = `</${name}>`;
    while (!html.startsWith(endTag, end)) {
      const child = read(html, end, last?.children[children.length]);
      if (!child) return undefined;
      children.push(child);
      end += child.html.length;
    }
    end += endTag.length;
  }
  return { html: html.slice(start, end), name, startTag, children };
}

// Each of these gives false if the change is not a plain one, or if the DOM is not what the old
// markup says: the parser mends bad nesting, and a translator rewrites text.

function patchText(node: Node, before: string, after: string): boolean {
  if (node.nodeValue !== before || NOT_LITERAL.test(after)) return false;
  node.nodeValue = after;
  return true;
}

function patchAttributes(element: Element, before: string, after: string): boolean {
  if (before === after) return true;
  const old = before.split('"');
  const wanted = after.split('"');
  if (old.length !== wanted.length) return false;
  return wanted.every((value, index) => {
    if (value === old[index]) return true;
    const name = index % 2 && /\s([\w-]+)=$/.exec(wanted[index - 1] ?? "")?.[1];
    if (!name || element.getAttribute(name) !== old[index] || NOT_LITERAL.test(value)) return false;
    element.setAttribute(name, value);
    return true;
  });
}

/** Parses an element inside its `ancestors`' tags, which decide its namespace and may end it. */
function morphElement(element: Element, html: string, { ancestors, typing }: Place): boolean {
  let parsed: Node | null = parse(ancestors.map((name) => `<${name}>`).join("") + html);
  for (let depth = 0; parsed && depth <= ancestors.length; depth++) {
    parsed = parsed.firstChild === parsed.lastChild ? parsed.firstChild : null;
  }
  if (parsed?.nodeName !== element.nodeName) return false;
  // A chart's shapes have no state to keep, and new ones cost less than changed ones.
  if (element.matches("g:not(:focus-within)")) element.replaceWith(parsed);
  else morph(element, parsed, typing);
  return true;
}

function patchChildren(parent: Node, before: Source, after: Source, place: Place): boolean {
  const nodes = parent.childNodes;
  if (nodes.length !== before.children.length || nodes.length !== after.children.length) {
    return false;
  }
  return after.children.every((wanted, index) => {
    const old = before.children[index] as Source;
    const { html, name } = wanted;
    if (old === wanted || old.html === html) return true;
    if (old.name !== name) return false;
    const node = nodes[index] as Element;
    if (!name) return patchText(node, old.html, html);
    if (node.localName !== name) return false;
    const patched =
      !FIELD.test(name) &&
      patchAttributes(node, old.startTag, wanted.startTag) &&
      patchChildren(node, old, wanted, { ...place, ancestors: [...place.ancestors, name] });
    return patched || morphElement(node, html, place);
  });
}

/** The element that holds what a lab draws. */
export class View {
  readonly #element: HTMLElement;
  #shown: Source | undefined;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  /** The box that the learner is `typing` in keeps its text. */
  show(html: string, typing?: HTMLInputElement): void {
    const whole = `<div>${html}</div>`;
    const before = this.#shown;
    const found = read(whole, 0, before);
    const after = found?.html.length === whole.length ? found : undefined;
    this.#shown = after;
    const place = { ancestors: [], typing };
    const focused = this.#element.querySelector("[name]:focus")?.getAttribute("name");
    if (!(before && after && patchChildren(this.#element, before, after, place))) {
      morph(this.#element, html, typing);
    }
    this.#element.removeAttribute("aria-busy");
    if (focused) this.#refocus(focused);
  }

  /** A field is rebuilt, or becomes another one, when those before it come or go. */
  #refocus(name: string): void {
    if (document.activeElement?.getAttribute("name") === name) return;
    const field = `[name="${CSS.escape(name)}"]:not([type=radio]:not([checked]))`;
    this.#element.querySelector<HTMLElement>(field)?.focus({ preventScroll: true });
  }

  /** Withholds the numbers until the next `show`. */
  hideNumbers(): void {
    this.#shown = undefined;
    this.#element.setAttribute("aria-busy", "true");
    for (const readout of this.#element.querySelectorAll("[data-value]")) readout.textContent = "…";
  }
}

import { CodeBox } from "../code/code-box";
import { part } from "../dom";

export type CellState = "preview" | "running" | "done" | "error" | "stopped";

/** One cell's elements. The texts of its notes come from blocks/kinds/cell.py. */
export class CellView {
  readonly root: HTMLFormElement;
  readonly box: CodeBox;
  readonly #notes: DocumentFragment;
  readonly #output: HTMLElement;
  readonly #listing: HTMLElement;
  readonly #builtOutput: string;
  readonly #builtListing: string;
  #staleNote: string | undefined;

  constructor(root: HTMLFormElement, notes: DocumentFragment, onEdit: () => void) {
    this.root = root;
    this.box = new CodeBox(root, onEdit);
    this.#notes = notes;
    this.#output = part(root, "[data-output]");
    this.#listing = part(root, ".cell-listing code");
    this.#builtOutput = this.#output.innerHTML;
    this.#builtListing = this.#listing.innerHTML;
  }

  get state(): CellState {
    return this.root.dataset.state as CellState;
  }

  /** `cause` is the earlier cell that the note speaks of. */
  setState(state: CellState, note: string = state, cause?: CellView): void {
    const stopButton = part<HTMLButtonElement>(this.root, "[data-action=stop]");
    if (state !== "running" && document.activeElement === stopButton) {
      part(this.root, "[type=submit]").focus();
    }
    stopButton.disabled = state !== "running";
    this.root.dataset.state = state;
    part(this.root, "[role=status]").replaceChildren(this.#note(note), cause?.link() ?? "");
  }

  /** Says why the output no longer matches the code, or takes that back. */
  setStale(note: string | undefined): void {
    if (note === this.#staleNote) return;
    this.#staleNote = note;
    this.root.toggleAttribute("data-stale", note !== undefined);
    part(this.root, ".cell-stale").textContent = this.#note(note);
  }

  /** Python has already sanitized the markup. */
  showOutput(html: string): void {
    this.#output.innerHTML = html;
  }

  /** Empties the output, and gives the function that adds what is printed until the run ends. */
  startPrinting(): (text: string) => void {
    this.showOutput('<pre tabindex="0"><samp></samp></pre>');
    const place = part(this.#output, "samp");
    let unshown = "";
    const show = () => {
      place.append(unshown);
      unshown = "";
    };
    // A loop can print thousands of times in one frame.
    return (text) => {
      if (!unshown) requestAnimationFrame(show);
      unshown += text;
    };
  }

  showPreview(): void {
    this.showOutput(this.#builtOutput);
    this.setState("preview");
  }

  /** Paper shows the listing instead of the editor. */
  updateListing(): void {
    if (this.box.code === this.box.original) this.#listing.innerHTML = this.#builtListing;
    else this.#listing.textContent = this.box.code;
  }

  link(): HTMLElement {
    const button = document.createElement("button");
    const textContent = part(this.root, ".eyebrow").textContent;
    Object.assign(button, { type: "button", className: "link-button", textContent });
    button.addEventListener("click", () => {
      for (let parent = this.root.parentElement; parent; parent = parent.parentElement) {
        if (parent instanceof HTMLDetailsElement) parent.open = true;
      }
      part(this.root, "[type=submit]").focus({ preventScroll: true });
      this.root.scrollIntoView({ block: "center" });
    });
    return button;
  }

  #note(name: string | undefined): string {
    return this.#notes.querySelector(`[data-note=${name}]`)?.textContent ?? "";
  }
}

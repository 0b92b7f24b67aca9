import { CellView } from "../cells/cell-view";
import { Session } from "../cells/session";
import { delegate, part, parts } from "../dom";
import { pageAssets } from "../runtime/assets";
import { store } from "../study/store";
import { showPythonStatus } from "./status";

const keyOf = (cell: CellView) => `cell:${cell.root.dataset.cell}`;
const same = (ones: string[], others: string[]) => ones.every((one, at) => one === others[at]);
const hasFailed = (cell: CellView) =>
  cell.state === "error" && !cell.root.hasAttribute("data-raises");

/** A page's cells are mounted together, since running one may run those before it. */
export function mountCells(page: HTMLElement, signal: AbortSignal): void {
  const forms = parts<HTMLFormElement>(page, "form[data-cell]");
  if (!forms[0]) return;
  const session = new Session(pageAssets(forms[0], "cells"));
  const notes = part<HTMLTemplateElement>(page, "[data-cell-notes]").content;
  const cells = forms.map((form) => {
    const cell: CellView = new CellView(form, notes, () => {
      store.update<{ code: string }>(keyOf(cell), { code: cell.box.code });
    });
    return cell;
  });
  const upTo = (cell: CellView) => cells.slice(0, cells.indexOf(cell) + 1);
  const codesUpTo = (cell: CellView) => upTo(cell).map(({ box }) => box.code);
  const allOriginals = cells.map(({ box }) => box.original);
  /** The code, of the cell and of those before it, that each output came from. */
  const outputCodes = new Map<CellView, string[]>();
  /** The cells that the learner asked to run, each with the code that it had then. */
  let requested = new Map<CellView, string>();
  let lastRun = Promise.resolve();
  let executing: CellView | undefined;

  /** Also follows another tab, an import and a reset. */
  function restore(): void {
    for (const cell of cells) {
      const code = store.read<{ code: string }>(keyOf(cell))?.code ?? cell.box.original;
      if (code !== cell.box.code) cell.box.code = code;
    }
    markStale();
  }

  function markStale(): void {
    const allCodes = cells.map(({ box }) => box.code);
    for (const [at, cell] of cells.entries()) {
      const [codes, originals] = [allCodes.slice(0, at + 1), allOriginals.slice(0, at + 1)];
      const isOutdated = () => !same(codes, outputCodes.get(cell) ?? originals);
      if (isOutdated() && same(codes, originals) && cell.state !== "running") {
        outputCodes.delete(cell);
        cell.showPreview();
      }
      const isEdited = cell.box.code !== (outputCodes.get(cell) ?? originals).at(-1);
      const note = isEdited ? "edited" : "earlier-edited";
      cell.setStale(isOutdated() ? note : undefined);
    }
  }

  function showRunning(): void {
    const waiting = session.python.state === "ready" ? undefined : "waiting";
    for (const cell of requested.keys()) {
      if (cell !== executing) cell.setState("running", waiting ?? "earlier");
    }
    executing?.setState("running", waiting);
  }

  /** Gives whether the worker lived to the end of the cell. */
  async function execute(cell: CellView, codes: string[]): Promise<boolean> {
    let print: ((text: string) => void) | undefined;
    executing = cell;
    showRunning();
    const [index, number] = [cells.indexOf(cell), Number(cell.root.dataset.number)];
    const ending = await session.run(index, number, codes[index] ?? "", (text) => {
      print ??= cell.startPrinting();
      print(text);
    });
    executing = undefined;
    outputCodes.set(cell, codes.slice(0, index + 1));
    if (typeof ending === "string") {
      if (!print) cell.showOutput("");
      cell.setState(ending === "crashed" ? "error" : "stopped", ending);
      return false;
    }
    const failed = cells.slice(0, index).find(hasFailed);
    cell.showOutput(ending.output);
    cell.setState(ending.state, failed ? "earlier-error" : ending.state, failed);
    return true;
  }

  async function runWithEarlier(target: CellView): Promise<void> {
    const codes = codesUpTo(target);
    for (const cell of upTo(target).slice(session.firstToRun(codes))) {
      if (await execute(cell, codes)) continue;
      if (cell !== target) target.setState("stopped", "earlier-stopped", cell);
      return;
    }
  }

  function request(cell: CellView): void {
    // An input method sends Enter twice: once to finish the syllable, and once to submit.
    if (requested.get(cell) === cell.box.code) return;
    if (requested.has(cell)) stop();
    const requests = requested.set(cell, cell.box.code);
    showRunning();
    lastRun = lastRun.then(async () => {
      if (requests !== requested || signal.aborted) return;
      await runWithEarlier(cell).catch(console.error);
      requests.delete(cell);
      session.releaseMemory();
      markStale();
    });
  }

  function stop(): void {
    for (const cell of requested.keys()) cell.setState("stopped");
    requested = new Map();
    session.restart();
  }

  // The editor is fetched once a cell is about to be seen, and Python once one is touched.
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting) cells.find(({ root }) => root === target)?.box.loadEditor(signal);
      }
    },
    { rootMargin: "50% 0px" },
  );
  for (const cell of cells) {
    observer.observe(cell.root);
    cell.root.addEventListener("submit", (event) => {
      event.preventDefault();
      request(cell);
    });
    for (const type of ["focusin", "click"]) {
      cell.root.addEventListener(type, () => session.warmUp());
    }
    delegate(cell.root, "click", "[data-action=stop]", stop);
    showPythonStatus(cell.root, signal, { python: session.python });
    addEventListener("beforeprint", () => cell.updateListing(), { signal });
  }
  session.python.onChange(showRunning, signal);
  store.onChange(restore, signal, (key) => key.startsWith("cell:"));
  signal.addEventListener("abort", () => {
    observer.disconnect();
    session.python.stop();
  });
  restore();
}

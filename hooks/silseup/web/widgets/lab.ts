import { part, parts, setText } from "../dom";
import { PythonError, python, Stopped } from "../runtime/python";
import { FrameCache } from "./frame-cache";
import { type Frame, frameFinder, type Texts } from "./frames";
import { dragOnCharts, readControls, sameTexts } from "./lab-controls";
import { wireFiles } from "./lab-files";
import { boxInUse, syncDrawnControls, trackDrawnControls } from "./lab-hidden-values";
import { linkLessons } from "./lab-lessons";
import { wireLink } from "./lab-link";
import { prefetcher } from "./lab-prefetch";
import { restoreLab, type Shown, saveLabOnLeaving } from "./lab-state";
import { wireTools } from "./lab-tools";
import { View } from "./lab-view";
import { showPythonStatus } from "./status";
import { reportError } from "./traceback";

/** Sent from a lab whenever it shows a frame that matches its controls. */
export type FrameEvent = CustomEvent<Frame>;

/** How long old numbers may stay while a running Python works out the new ones. */
const PATIENCE_MS = 150;

export function mountLab(lab: HTMLElement, signal: AbortSignal): void {
  const form = part<HTMLFormElement>(lab, "form");
  const view = new View(part(lab, ".lab-view"));
  const call = wireFiles(lab, form, signal);
  const isCurrent = (texts: Texts) => sameTexts(texts, readControls(form));
  const findFrame = frameFinder(lab, showPreview, signal);
  const cache = new FrameCache(form);
  const prefetchLater = prefetcher(lab, form, cache, signal);
  let shown: Shown | undefined;
  let asking = false;
  let patience = 0;

  const shownNow = () => (shown && isCurrent(shown.texts) ? shown : undefined);

  function show(frame: Frame, texts: Texts): void {
    clearTimeout(patience);
    patience = 0;
    shown = { frame, texts };
    view.show(frame.view, boxInUse(form));
    syncDrawnControls(form, texts);
    linkLessons(lab);
    for (const [name, text] of Object.entries(frame.readings)) {
      setText(part(form, `[data-reading=${name}]`), text);
      part(form, `[name=${name}]`).setAttribute("aria-valuetext", text);
    }
    if (isCurrent(texts)) lab.dispatchEvent(new CustomEvent("frame", { detail: frame }));
  }

  /** Without Python: the frame rendered ahead, or else no numbers at all. Never the old ones. */
  function showPreview(): void {
    const texts = readControls(form);
    const frame = shownNow()?.frame ?? cache.get(texts) ?? findFrame(texts);
    if (frame) show(frame, texts);
    else hideNumbers(texts);
  }

  function hideNumbers(texts: Texts): void {
    view.hideNumbers();
    for (const reading of parts(form, "[data-reading]")) {
      const name = reading.dataset.reading ?? "";
      reading.textContent = texts[name] || "…";
      part(form, `[name=${name}]`).removeAttribute("aria-valuetext");
    }
  }

  /** Gives the texts that it asked about. */
  async function askOnce(): Promise<Texts> {
    const asked = readControls(form);
    try {
      const { result, texts } = await call<Frame>("render");
      cache.add(texts, result);
      prefetchLater();
      const current = isCurrent(texts);
      if (current || (lab.dataset.state === "live" && patience)) show(result, texts);
      if (current) lab.dataset.state = "live";
      return texts;
    } catch (error) {
      // A fault at a setting that the learner has left says nothing of the present one.
      if (error instanceof PythonError && !isCurrent(asked)) return asked;
      throw error;
    }
  }

  /** One question at a time, and then the newest setting: inputs in between are skipped. */
  async function askPython(): Promise<void> {
    if (asking) return;
    asking = true;
    delete lab.dataset.stopped;
    try {
      while (!isCurrent(await askOnce()) && !signal.aborted && !showCached()) {
        patience ||= setTimeout(showPreview, PATIENCE_MS);
      }
    } catch (error) {
      lab.dataset.state = "failed";
      showPreview();
      if (error instanceof Stopped) lab.dataset.stopped = "";
      else reportError(lab, error);
    } finally {
      asking = false;
    }
  }

  function showCached(): boolean {
    const texts = readControls(form);
    const frame = lab.dataset.state === "live" && cache.get(texts);
    if (frame) show(frame, texts);
    return Boolean(frame);
  }

  function update(): void {
    prefetchLater();
    if (showCached()) return;
    if (lab.dataset.state !== "live") showPreview();
    else patience ||= setTimeout(showPreview, PATIENCE_MS);
    void askPython();
  }

  function followWorker(): void {
    // A new worker must not take up the work that the learner has just stopped.
    if ("stopped" in lab.dataset) return;
    if (python.state === "ready") return void askPython();
    lab.dataset.state = python.state === "failed" ? "failed" : "preview";
  }

  linkLessons(lab);
  trackDrawnControls(form);
  restoreLab(lab, form, (saved) => {
    shown = saved;
    showPreview();
  });
  saveLabOnLeaving(lab, form, shownNow, signal);
  form.addEventListener("input", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  // The controls change only after this event has been handled.
  form.addEventListener("reset", () => setTimeout(update));
  python.onChange(followWorker, signal);
  showPythonStatus(lab, signal, { onRetry: askPython });
  dragOnCharts(form);
  wireTools(lab, form, call);
  wireLink(lab, form, signal);

  void askPython();
  followWorker();
}

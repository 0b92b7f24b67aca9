import { parts } from "../dom";
import { python } from "../runtime/python";
import { FileControl, packageAssets } from "./file-control";
import type { Texts } from "./frames";
import { readControls, sameTexts } from "./lab-controls";

/** Calls a function of browser/labs.py on the present controls, and says what they were. */
export type LabCaller = <Result>(
  entry: "render" | "export",
  extra?: { name?: string },
) => Promise<{ result: Result; texts: Texts }>;

/** Starts a lab's file controls. The caller sends a file again if a new worker lacks it. */
export function wireFiles(lab: HTMLElement, form: HTMLFormElement, signal: AbortSignal): LabCaller {
  const { reference = "", packages } = lab.dataset;
  const assets = packageAssets(packages);
  const files = parts(form, "[data-file]").map(
    (element) => new FileControl(element, form, reference, assets, signal),
  );

  return async <Result>(entry: string, extra = {}) => {
    let restoredFor: Texts | undefined;
    for (;;) {
      const texts = readControls(form);
      const args = { reference, texts, ...extra };
      const result = await python.call<Result | null>(`silseup.browser.labs:${entry}`, args, {
        assets,
        signal,
      });
      if (result) return { result, texts };
      if (restoredFor && sameTexts(texts, restoredFor))
        throw new Error("Python lost the file again");
      restoredFor = texts;
      for (const file of files) await file.restore(texts);
    }
  };
}

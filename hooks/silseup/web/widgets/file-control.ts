import { newSeed } from "../browser";
import { part, parts } from "../dom";
import { t } from "../language";
import { hasAsset, prefetchAsset } from "../runtime/assets";
import { isPackage } from "../runtime/messages";
import { python, Stopped } from "../runtime/python";
import type { Texts } from "./frames";
import { setHiddenValue } from "./lab-hidden-values";
import { copyOf, recallUpload, rememberUpload, type Upload } from "./uploads";

/** What `File.load` answers in kit/files.py. */
interface LoadReply {
  refused?: string;
  needs?: string[];
  cause?: string;
}

const TYPING_PAUSE_MS = 700;

const LOST = t("file.lost");

/** Files are read in turn, so the page and the worker agree on which came last. */
let queue = Promise.resolve();

const titleOf = (filename: string | null) => filename ?? t("file.pasted");

export function packageAssets(names: string | undefined): string[] {
  return names?.split(" ").map((name) => `package-${name}`) ?? [];
}

export class FileControl {
  readonly #name: string;
  readonly #key: string;

  constructor(
    private readonly element: HTMLElement,
    private readonly form: HTMLFormElement,
    private readonly reference: string,
    private readonly assets: string[],
    signal: AbortSignal,
  ) {
    this.#name = element.dataset.file ?? "";
    this.#key = `${reference} ${this.#name}`;
    this.#show(this.#upload);
    if (recallUpload(this.#key) === "lost") {
      rememberUpload(this.#key, undefined);
      this.#say(LOST, "");
    }
    // A file picked on an earlier visit to this page may still be being read.
    const ticket = this.#upload?.ticket;
    void queue.then(() => this.#upload?.ticket === ticket || this.#keep(this.#upload));
    this.#listen(signal);
  }

  get #upload(): Upload | undefined {
    const found = recallUpload(this.#key);
    return found === "lost" ? undefined : found;
  }

  /** Sends the file again, if it is still the one that `asked` meant. */
  restore(asked: Texts): Promise<void> {
    const turn = queue.then(async () => {
      const upload = this.#upload;
      try {
        const refusal = upload && upload.ticket === asked[this.#name] && (await this.#send(upload));
        if (refusal) throw new Error(refusal);
      } finally {
        this.#show(upload);
      }
    });
    queue = turn.catch(() => {});
    return turn;
  }

  #listen(signal: AbortSignal): void {
    const { element, form } = this;
    const picker = part<HTMLInputElement>(element, "[type=file]");
    const box = element.querySelector("textarea");
    const optional = element.closest<HTMLDetailsElement>(".optional-file");
    const dropZone = optional ?? form;
    const takeFile = (file: File | undefined) => file && this.#take(file, file.name);
    const takeText = (text = "") => text.trim() && this.#take(new Blob([text]), null);
    const takePicked = () => {
      takeFile(picker.files?.[0]);
      // Otherwise the same file, mended, could not be picked again.
      picker.value = "";
    };
    const takeCarried = (event: Event, carried: DataTransfer | null) => {
      event.preventDefault();
      event.stopPropagation();
      // Excel puts a picture of the cells on the clipboard beside their text.
      const text = carried?.getData("text/plain");
      const file = carried?.files[0];
      if (file && (event.type === "drop" || !text?.includes("\n"))) takeFile(file);
      else takeText(text);
    };
    let typing = 0;

    picker.addEventListener("change", takePicked, { signal });
    box?.addEventListener("paste", (event) => takeCarried(event, event.clipboardData), { signal });
    // A phone's keyboard inserts the clipboard without a paste event.
    const takeTyped = () => {
      clearTimeout(typing);
      typing = setTimeout(() => takeText(box?.value), TYPING_PAUSE_MS);
    };
    box?.addEventListener("input", takeTyped, { signal });
    dropZone.ondragover = (event) => {
      event.preventDefault();
      event.stopPropagation();
      element.toggleAttribute("data-over", true);
    };
    dropZone.ondragleave = () => element.removeAttribute("data-over");
    dropZone.ondrop = (event) => {
      element.removeAttribute("data-over");
      takeCarried(event, event.dataTransfer);
    };
    // An optional file also closes when the learner returns to the lab's example.
    for (const button of parts(form, "[data-example]")) {
      if (element.contains(button) || (optional && !button.closest(".optional-file"))) {
        button.addEventListener("click", () => this.#forget(), { signal });
      }
    }
    form.addEventListener("reset", () => this.#forget(), { signal });
    takePicked();
  }

  #take(content: Blob, filename: string | null): void {
    if (content.size > Number(this.element.dataset.mostBytes)) {
      this.#refuse(filename, this.element.dataset.tooLarge);
      return;
    }
    queue = queue.then(async () => {
      try {
        const bytes = await copyOf(content);
        const upload = { ticket: String(newSeed()), filename, bytes };
        const refusal = await this.#send(upload);
        if (refusal) this.#refuse(filename, refusal);
        else this.#keep(upload);
      } catch (error) {
        if (error instanceof Stopped) return this.#refuse(filename, t("file.stopped"));
        console.error(error);
        this.#refuse(filename, t("file.failed"));
      }
    });
  }

  #forget(): void {
    queue = queue.then(() => {
      const args = { reference: this.reference, control: this.#name };
      if (this.#upload) python.call("silseup.browser.labs:forget_file", args).catch(console.error);
      this.#keep(undefined);
    });
  }

  /** Gives the reason if the file is refused. */
  async #send({ ticket, filename, bytes }: Upload): Promise<string | undefined> {
    const bar = part<HTMLProgressElement>(this.element, "progress");
    const args = { reference: this.reference, control: this.#name, ticket, filename };
    const assets = ["stdlib", ...this.assets, ...packageAssets(this.element.dataset.packages)];
    const onProgress = (share: unknown) => bar.setAttribute("value", String(share));
    bar.removeAttribute("value");
    this.#say(t("file.reading", { name: titleOf(filename) }), "");
    this.element.toggleAttribute("data-reading-file", true);
    try {
      for (;;) {
        // Left to the call, a failed download would hold up every later file too.
        const arrived = await Promise.all(
          assets.filter(isPackage).filter(hasAsset).map(prefetchAsset),
        );
        if (arrived.includes(false)) return t("file.no_package");
        const options = { assets, bytes, onProgress };
        const reply = await python.call<LoadReply>("silseup.browser.labs:load_file", args, options);
        if (!reply.needs) return reply.refused;
        const lacking = reply.needs.map((name) => `package-${name}`);
        if (lacking.every((asset) => assets.includes(asset))) throw new Error(reply.cause);
        assets.push(...lacking);
      }
    } finally {
      this.element.removeAttribute("data-reading-file");
    }
  }

  #keep(upload: Upload | undefined): void {
    rememberUpload(this.#key, upload);
    this.#show(upload);
    this.form.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #show(upload: Upload | undefined, refusal = ""): void {
    setHiddenValue(this.form, this.#name, upload?.ticket ?? "");
    this.#say(upload ? t("file.showing", { name: titleOf(upload.filename) }) : "", refusal);
  }

  #refuse(filename: string | null, reason = ""): void {
    const message = t("file.refused", { name: titleOf(filename), reason });
    this.#show(this.#upload, message);
  }

  #say(status: string, refusal: string): void {
    part(this.element, ".file-status").textContent = status;
    part(this.element, ".file-refusal").textContent = refusal;
  }
}

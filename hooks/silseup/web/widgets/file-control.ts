import { part } from "../dom";
import { python } from "../runtime/python";
import type { Texts } from "./frames";
import { hold } from "./lab-holders";

interface Upload {
  /** Stands for the file in the lab's controls, and says nothing about it. */
  ticket: string;
  filename: string | null;
  bytes: Uint8Array;
}

/** What `File.load` answers in kit/files.py. */
interface Verdict {
  refused?: string;
  needs?: string[];
  cause?: string;
}

const TYPING_PAUSE_MS = 700;

/** Each control's latest file, in memory only: for a new worker, and for a return to the page. */
const kept = new Map<string, Upload>();
let tickets = 0;

const titleOf = (filename: string | null) => filename ?? "붙여 넣은 내용";

export function packageAssets(names: string | undefined): string[] {
  return names?.split(" ").map((name) => `package-${name}`) ?? [];
}

export class FileControl {
  readonly #name: string;
  readonly #key: string;
  /** Files are read in turn, so the page and the worker agree on which came last. */
  #queue = Promise.resolve();

  constructor(
    private readonly element: HTMLElement,
    private readonly form: HTMLFormElement,
    private readonly reference: string,
    private readonly assets: string[],
    signal: AbortSignal,
  ) {
    this.#name = element.dataset.file ?? "";
    this.#key = `${reference} ${this.#name}`;
    this.#show(kept.get(this.#key));
    this.#listen(signal);
  }

  /** Sends the file again, if it is still the one that `asked` meant. */
  async restore(asked: Texts): Promise<void> {
    await this.#queue;
    const upload = kept.get(this.#key);
    if (!upload || upload.ticket !== asked[this.#name]) return this.#show(upload);
    const refusal = await this.#send(upload);
    this.#show(upload);
    if (refusal) throw new Error(refusal);
  }

  #listen(signal: AbortSignal): void {
    const { element, form } = this;
    const picker = part<HTMLInputElement>(element, "[type=file]");
    const box = part<HTMLTextAreaElement>(element, "textarea");
    const takeFile = (file: File | undefined) => file && this.#take(file, file.name);
    const takeText = (text = "") => text.trim() && this.#take(new Blob([text]), null);
    const takePicked = () => {
      takeFile(picker.files?.[0]);
      // Otherwise the same file, mended, could not be picked again.
      picker.value = "";
    };
    const takeCarried = (event: Event, carried: DataTransfer | null) => {
      event.preventDefault();
      // Excel puts a picture of the cells on the clipboard beside their text.
      const text = carried?.getData("text/plain");
      const file = carried?.files[0];
      if (file && (event.type === "drop" || !text?.includes("\n"))) takeFile(file);
      else takeText(text);
    };
    let typing = 0;

    picker.addEventListener("change", takePicked, { signal });
    box.addEventListener("paste", (event) => takeCarried(event, event.clipboardData), { signal });
    // A phone's keyboard inserts the clipboard without a paste event.
    box.oninput = () => {
      clearTimeout(typing);
      typing = setTimeout(() => takeText(box.value), TYPING_PAUSE_MS);
    };
    form.ondragover = (event) => {
      event.preventDefault();
      element.toggleAttribute("data-over", true);
    };
    form.ondragleave = () => element.removeAttribute("data-over");
    form.ondrop = (event) => {
      element.removeAttribute("data-over");
      takeCarried(event, event.dataTransfer);
    };
    part(element, "[data-example]").onclick = () => this.#forget();
    form.addEventListener("reset", () => this.#forget(), { signal });
    takePicked();
  }

  #take(content: Blob, filename: string | null): void {
    if (content.size > Number(this.element.dataset.mostBytes)) {
      this.#refuse(filename, this.element.dataset.tooLarge);
      return;
    }
    this.#queue = this.#queue.then(async () => {
      try {
        const bytes = new Uint8Array(await content.arrayBuffer());
        const upload = { ticket: String(++tickets), filename, bytes };
        const refusal = await this.#send(upload);
        if (refusal) this.#refuse(filename, refusal);
        else this.#keep(upload);
      } catch (error) {
        console.error(error);
        this.#refuse(filename, "읽는 도중에 문제가 생겼습니다. 파일을 다시 저장해서 골라 주세요.");
      }
    });
  }

  #forget(): void {
    this.#queue = this.#queue.then(() => {
      const args = { reference: this.reference, control: this.#name };
      if (kept.has(this.#key))
        python.call("silseup.kit.labs:forget_file", args).catch(console.error);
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
    this.#say(`${titleOf(filename)}: 읽고 있습니다…`, "");
    this.element.toggleAttribute("data-reading-file", true);
    try {
      for (;;) {
        // Importing a large package on a slow phone is a long silence.
        const options = { assets, bytes, onProgress, silentSeconds: 60 };
        const verdict = await python.call<Verdict>("silseup.kit.labs:load_file", args, options);
        if (!verdict.needs) return verdict.refused;
        const lacking = verdict.needs.map((name) => `package-${name}`);
        if (lacking.every((asset) => assets.includes(asset))) throw new Error(verdict.cause);
        assets.push(...lacking);
      }
    } finally {
      this.element.removeAttribute("data-reading-file");
    }
  }

  #keep(upload: Upload | undefined): void {
    if (upload) kept.set(this.#key, upload);
    else kept.delete(this.#key);
    this.#show(upload);
    this.form.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #show(upload: Upload | undefined, refusal = ""): void {
    hold(this.form, this.#name, upload?.ticket ?? "");
    this.#say(upload ? `지금 보는 데이터: ${titleOf(upload.filename)}` : "", refusal);
  }

  #refuse(filename: string | null, reason = ""): void {
    const message = `읽지 못했습니다(${titleOf(filename)}). ${reason} 아래는 이전 결과입니다.`;
    this.#show(kept.get(this.#key), message);
  }

  #say(status: string, refusal: string): void {
    part(this.element, ".file-status").textContent = status;
    part(this.element, ".file-refusal").textContent = refusal;
  }
}

import { hasAsset } from "./assets";
import { Connection, Unsupported } from "./connection";
import { Outdated } from "./download";
import { missingFeature } from "./features";
import type { CallRequest, FromWorker } from "./messages";

export type PythonState = "idle" | "loading" | "ready" | "failed";

export interface CallOptions {
  /** Assets to mount beyond what the source shows, such as "stdlib" or "package-numpy". */
  assets?: string[];
  /** Python that the call will run. What it imports and the data files it names come first. */
  code?: string;
  /** Passed to the function as `data`. */
  bytes?: Uint8Array | Blob;
  onProgress?: (value: unknown) => void;
  /** Once it aborts, the call is no longer begun. A call that cannot load would block the rest. */
  signal?: AbortSignal;
  /** Nobody waits for it. It downloads nothing, and is stopped quietly if it is slow or crashes. */
  isSpeculative?: boolean;
}

/** How long a speculative call may run while another waits, and while none does. */
const SPECULATION_SECONDS = { blocking: 1, alone: 10 };

/** What the worker is doing with the call whose turn it is. */
export type Activity = { kind: "started" | "ended" } | { kind: "progress"; value: unknown };

/** The function raised; the message is its traceback. */
export class PythonError extends Error {}

/** The call took the interpreter down with it. */
export class Crashed extends PythonError {}

/** The worker was stopped before the call was answered. */
export class Stopped extends Error {}

interface Call {
  request: CallRequest;
  options: CallOptions;
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/** Python in one worker. Calls run one at a time, in order, and outlast a failure. */
export class Python {
  #state: PythonState = "idle";
  #fault: unknown;
  #memoryBytes = 0;
  #connection: Connection | undefined;
  #running: Call | undefined;
  #speculationTimer = 0;
  readonly #waiting: Call[] = [];
  readonly #changes = new EventTarget();

  get state(): PythonState {
    return this.#state;
  }

  /** The size of the worker's memory after its last call. */
  get memoryBytes(): number {
    return this.#memoryBytes;
  }

  /** How many packages the worker has been sent. */
  get packageCount(): number {
    return this.#connection?.packageCount ?? 0;
  }

  /** It failed because the server no longer has this page's files: reloading the page helps. */
  get outdated(): boolean {
    return this.#state === "failed" && this.#fault instanceof Outdated;
  }

  /** It failed because of the browser, so a retry cannot help. */
  get unsupported(): boolean {
    return this.#state === "failed" && this.#fault instanceof Unsupported;
  }

  onActivity(listener: (activity: Activity) => void): void {
    this.#changes.addEventListener("activity", (event) => listener((event as CustomEvent).detail));
  }

  onChange(listener: (state: PythonState) => void, signal?: AbortSignal): void {
    this.#changes.addEventListener("change", () => listener(this.#state), { signal });
  }

  /** Does nothing while loading or ready. After a failure it is the retry. */
  start(): void {
    if (this.#connection || this.unsupported) return;
    const missing = missingFeature();
    if (missing) return void this.#fail(new Unsupported(`The browser has no ${missing}`));
    this.#connection = new Connection(
      (message) => this.#receive(message),
      (fault) => this.#fail(fault),
      this !== python,
    );
    this.#enter("loading");
  }

  /** Starts downloads that calls will need, if Python has been started. */
  prefetch(assets: string[]): void {
    this.#connection?.prefetch(assets);
  }

  stop(): void {
    this.#disconnect();
    for (const call of this.#waiting.splice(0)) call.reject(new Stopped("Python was stopped"));
    this.#enter("idle");
  }

  /** Gives up the running call alone. A new worker takes the calls that wait. */
  stopRunningCall(): void {
    const call = this.#endCall();
    if (!call) return;
    call.reject(new Stopped("The call was stopped"));
    this.#disconnect();
    this.start();
  }

  /** Calls "module:function" with keyword arguments, and gives its result. Both travel as JSON. */
  call<Result>(target: string, args: object, options: CallOptions = {}): Promise<Result> {
    return new Promise((resolve, reject) => {
      const { assets = [], code = "", bytes } = options;
      const unknown = assets.find((asset) => !hasAsset(asset));
      if (unknown) throw new Error(`The page lists no asset named "${unknown}"`);
      const argumentsJson = JSON.stringify(args);
      const request: CallRequest = { kind: "call", target, argumentsJson, assets, code, bytes };
      this.#waiting.push({ request, options, resolve, reject });
      if (this.#state === "idle") this.start();
      this.prefetch(assets);
      this.#runNext();
    });
  }

  #runNext(): void {
    if (this.#state !== "ready" || this.#running) return;
    const call = this.#waiting.shift();
    if (!call) return;
    if (call.options.signal?.aborted) {
      call.reject(new Stopped("The call is no longer wanted"));
      return void this.#runNext();
    }
    this.#running = call;
    if (call.options.isSpeculative) this.#limitSpeculation();
    else this.#announce({ kind: "started" });
    this.#connection?.send(call.request);
  }

  #limitSpeculation(): void {
    let seconds = 0;
    this.#speculationTimer = setInterval(() => {
      const limit = SPECULATION_SECONDS[this.#waiting.length ? "blocking" : "alone"];
      if (++seconds >= limit) this.stopRunningCall();
    }, 1000);
  }

  #endCall(): Call | undefined {
    const call = this.#running;
    this.#running = undefined;
    clearInterval(this.#speculationTimer);
    if (call) this.#announce({ kind: "ended" });
    return call;
  }

  #announce(detail: Activity): void {
    this.#changes.dispatchEvent(new CustomEvent("activity", { detail }));
  }

  #receive(message: FromWorker): void {
    if (message.kind === "progress") {
      this.#announce(message);
      this.#running?.options.onProgress?.(message.value);
      return;
    }
    const isSpeculative = this.#running?.options.isSpeculative;
    if (isSpeculative && message.kind === "crashed") return void this.stopRunningCall();
    if ("memoryBytes" in message) this.#memoryBytes = message.memoryBytes;
    const call = this.#endCall();
    if (message.kind === "ready") this.#enter("ready");
    else if (message.kind === "result") call?.resolve(message.value);
    else if (message.kind === "exception") call?.reject(new PythonError(message.traceback));
    else if (isSpeculative) call?.reject(new Stopped("The call needs a download"));
    else if (message.kind === "needs" && call) {
      call.request.assets = [...call.request.assets, ...message.assets];
      this.#waiting.unshift(call);
    } else if (message.kind === "crashed") {
      call?.reject(new Crashed(message.reason));
      this.#fail(message.reason);
    }
    this.#runNext();
  }

  #fail(fault: unknown): void {
    console.warn("Python failed:", fault);
    this.#fault = fault;
    this.#disconnect();
    this.#enter("failed");
  }

  #disconnect(): void {
    this.#connection?.close();
    this.#connection = undefined;
    this.#memoryBytes = 0;
    const call = this.#endCall();
    if (call) this.#waiting.unshift(call);
  }

  #enter(state: PythonState): void {
    if (state === this.#state) return;
    this.#state = state;
    this.#changes.dispatchEvent(new Event("change"));
  }
}

/** The labs' worker. */
export const python = new Python();

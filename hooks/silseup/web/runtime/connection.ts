import {
  discardAsset,
  nearlyLoaded,
  prefetchAsset,
  readAssetOfThisBuild,
  streamPackedAsset,
} from "./assets";
import { DownloadError } from "./download";
import { type EarlyWorker, takeHeadStart } from "./head-start";
import {
  type CallRequest,
  ENGINE_ASSETS,
  type FromWorker,
  isPackage,
  STARTUP_ASSETS,
  type ToWorker,
} from "./messages";
import { findSnapshot, replaceSnapshot } from "./snapshots";
import { moduleUrl } from "./unpack";
import { Watchdog } from "./watchdog";

const BOOT_SECONDS = 60;
/** Only for taking up a call. Work that has begun may take as long as it needs. */
const ACKNOWLEDGE_SECONDS = 8;
/** In WebKit, a `data:` worker cannot. */
const WORKER_READS_BLOBS = !navigator.vendor.startsWith("Apple");

/** The browser lacks something that Python needs, so no retry can help. */
export class Unsupported extends Error {}

async function spawn(): Promise<Worker> {
  const source = await readAssetOfThisBuild("python-worker");
  return new Worker(moduleUrl("python-worker", source), { type: "module" });
}

/** One worker's life: it is sent its files and calls, and any fault ends it. */
export class Connection {
  readonly #worker: Promise<Worker>;
  readonly #deliveries = new Map<string, Promise<void>>();
  readonly #onMessage: (message: FromWorker) => void;
  readonly #onFault: (fault: unknown) => void;
  readonly #runtimeSent: Promise<unknown>;
  #watchdog: Watchdog | undefined;
  #booted = false;
  #closed = false;
  #awaitsSnapshot = false;

  constructor(
    onMessage: (message: FromWorker) => void,
    onFault: (fault: unknown) => void,
    runsLearnersCode: boolean,
  ) {
    this.#onMessage = onMessage;
    this.#onFault = onFault;
    // The early worker has the site's origin, so a learner's code must not run in it.
    const early = Promise.resolve(runsLearnersCode ? undefined : takeHeadStart("worker"));
    this.#worker = early.then((found) => this.#listenTo(found));
    this.#runtimeSent = early.then((found) =>
      found ? this.#deliverAll(["course"]) : this.#sendRuntime(),
    );
    Promise.all([this.#worker, this.#runtimeSent]).then(
      () => this.#booted || this.#watch(BOOT_SECONDS),
      (fault) => this.#fail(fault),
    );
  }

  send(request: CallRequest): void {
    // A worker that started from a snapshot has no decoder for packages yet.
    const decoder = request.assets.some(isPackage) ? ["python-brotli"] : [];
    this.#deliverAll([...decoder, ...request.assets])
      .then(async () => {
        await this.#postCall(request);
        this.#watch(ACKNOWLEDGE_SECONDS);
      })
      .catch((fault) => this.#fail(fault));
  }

  /** Downloads what calls will need, behind the runtime. A failure shows when one does need it. */
  prefetch(assets: string[]): void {
    this.#runtimeSent.then(
      async () => {
        // Packages come last, so that Python can prepare with the rest while they download.
        for (const group of [assets.filter((asset) => !isPackage(asset)), assets]) {
          if (!this.#closed) await Promise.all(group.map((asset) => this.#prefetch(asset)));
        }
      },
      () => "The constructor reports it.",
    );
  }

  /** The course's own files go on to the worker, which then need not ask for them. */
  async #prefetch(asset: string): Promise<void> {
    if (!(await prefetchAsset(asset)) || !asset.startsWith("course-")) return;
    await this.#deliverAll([asset]).catch((fault) => this.#fail(fault));
  }

  get packageCount(): number {
    return [...this.#deliveries.keys()].filter(isPackage).length;
  }

  close(): void {
    this.#closed = true;
    this.#watchdog?.cancel();
    this.#worker.then(
      (worker) => worker.terminate(),
      () => "There is no worker to end.",
    );
  }

  async #listenTo(early: EarlyWorker | undefined): Promise<Worker> {
    const worker = await (early?.worker ?? spawn());
    worker.onmessage = (event) => this.#receive(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      // A module that cannot be parsed gives an event with no message.
      const unparsed = !event.message || event.message.includes("SyntaxError");
      this.#fail(new (unparsed && !this.#booted ? Unsupported : Error)(event.message));
    };
    for (const event of early?.events ?? []) worker.dispatchEvent(event);
    return worker;
  }

  async #sendRuntime(): Promise<void> {
    const lookup = await findSnapshot();
    this.#awaitsSnapshot = lookup.wanted;
    await Promise.all([
      this.#post({ kind: "boot", ...lookup }, Object.values(lookup.snapshot ?? {})),
      lookup.snapshot ? this.#deliverAll(["course"]) : this.#deliverRuntime(),
    ]);
  }

  /** The engine comes first, since the link would otherwise be idle while it starts. */
  async #deliverRuntime(): Promise<void> {
    if (this.#closed) return;
    const engine = this.#deliverAll(ENGINE_ASSETS);
    await Promise.race([engine, Promise.all(ENGINE_ASSETS.map(nearlyLoaded))]);
    await Promise.all([engine, this.#deliverAll(["python-startup", "course"])]);
  }

  async #post(message: ToWorker, transfer: Transferable[] = []): Promise<void> {
    (await this.#worker).postMessage(message, transfer);
  }

  async #postCall(request: CallRequest): Promise<void> {
    if (WORKER_READS_BLOBS || !(request.bytes instanceof Blob)) return this.#post(request);
    const buffer = await request.bytes.arrayBuffer();
    await this.#post({ ...request, bytes: new Uint8Array(buffer) }, [buffer]);
  }

  #deliverAll(assets: readonly string[]): Promise<unknown> {
    for (const asset of assets) {
      if (!this.#deliveries.has(asset)) this.#deliveries.set(asset, this.#deliver(asset));
    }
    return Promise.all(assets.map((asset) => this.#deliveries.get(asset)));
  }

  /** Posts each chunk as it arrives, so that the worker unpacks and compiles meanwhile. */
  async #deliver(asset: string): Promise<void> {
    // A download begun after a failure might stall, and hold up the retry.
    if (this.#closed) return;
    const reader = streamPackedAsset(asset).getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      await this.#post({ kind: "asset", asset, chunk: part.value });
    }
    await this.#post({ kind: "asset", asset, chunk: undefined });
  }

  #receive(message: FromWorker): void {
    if (this.#closed) return;
    if (message.kind === "snapshot") return void this.#keepSnapshot(message);
    // A call waits behind its packages, which can take a slow phone many seconds.
    if (message.kind === "unpacking") return void this.#watchdog?.feed();
    this.#watchdog?.cancel();
    if (message.kind === "started") return;
    if (message.kind === "ready") this.#booted = true;
    if (message.kind === "corrupt") {
      discardAsset(message.asset);
      this.#fail(new Error(`The asset "${message.asset}" is damaged`));
    } else if (message.kind === "unsupported") {
      this.#fail(new Unsupported(message.reason));
    } else if (message.kind === "crashed" && !this.#booted) {
      this.#fail(new Error(message.reason));
    } else {
      this.#onMessage(message);
    }
  }

  /** Only the first is the worker's own. A learner's code could post another. */
  async #keepSnapshot({ parts }: Extract<FromWorker, { kind: "snapshot" }>): Promise<void> {
    const isWanted = this.#awaitsSnapshot;
    this.#awaitsSnapshot = false;
    if (!isWanted || !parts) return;
    const script = new Blob([await readAssetOfThisBuild("python-worker")]);
    await replaceSnapshot({ ...parts, "python-worker": script });
  }

  #watch(seconds: number): void {
    if (this.#closed) return;
    this.#watchdog = new Watchdog(seconds, () => this.#fail(new Error("Python does not answer")));
  }

  #fail(fault: unknown): void {
    if (this.#closed) return;
    // It may have failed as well, and the retry must not meet it.
    takeHeadStart("download")?.request.abort();
    if (!this.#booted && !(fault instanceof DownloadError)) {
      // Something kept is damaged, and the first damage found may not be the only one.
      for (const asset of STARTUP_ASSETS) discardAsset(asset);
      void replaceSnapshot(undefined);
    }
    this.#onFault(fault);
  }
}

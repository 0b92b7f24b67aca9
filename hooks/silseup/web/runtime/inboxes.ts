import loadBrotliDecoder from "brotli-dec-wasm/web";
import { BROTLI_ASSETS, type FromWorker, isPackage } from "./messages";
import { unbrotli } from "./unbrotli";
import { type Bytes, gunzip, readAll } from "./unpack";

const inboxes = new Map<string, ReturnType<typeof openInbox>>();
const arrived = new Set<string>();
const decoderLoaded = readAll(unpacked("python-brotli")).then((wasm) =>
  loadBrotliDecoder({ module_or_path: wasm }),
);

/** The worker's view of an asset that the page posts. It can be read once. */
export function unpacked(asset: string): ReadableStream<Bytes> {
  return inbox(asset).output;
}

export const hasArrived = (asset: string) => arrived.has(asset);

/** Takes in an asset's next chunk, or its end. */
export function receive(asset: string, chunk: Bytes | undefined): void {
  const { input } = inbox(asset);
  if (!chunk) arrived.add(asset);
  (chunk ? input.write(chunk) : input.close()).catch(() => reportCorrupt(asset));
}

function inbox(asset: string) {
  const found = inboxes.get(asset) ?? openInbox(asset);
  inboxes.set(asset, found);
  return found;
}

function openInbox(asset: string) {
  const packed = new TransformStream<Bytes, Bytes>();
  // An endless queue lets unpacking go on before anyone reads.
  const result = new TransformStream<Bytes, Bytes>({}, {}, { highWaterMark: Infinity });
  let content = gunzip(packed.readable);
  if (isPackage(asset) || BROTLI_ASSETS.some((name) => name === asset))
    content = content.pipeThrough(unbrotli(decoderLoaded, reportUnpacking));
  // The page ends a worker that has a corrupt file, so readers need not fail as well.
  content.pipeTo(result.writable, { preventAbort: true }).catch(() => reportCorrupt(asset));
  return { input: packed.writable.getWriter(), output: result.readable };
}

function reportUnpacking(): void {
  postMessage({ kind: "unpacking" } satisfies FromWorker);
}

function reportCorrupt(asset: string): void {
  postMessage({ kind: "corrupt", asset } satisfies FromWorker);
}

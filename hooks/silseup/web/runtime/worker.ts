import { loadPyodide, type PyodideConfig } from "pyodide";
import type { CallRequest, FromWorker, ToWorker } from "./messages";
import { type Bytes, gunzip, moduleUrl, readAll } from "./unpack";

/** The functions of dispatcher.py. */
interface Dispatcher {
  install(sendProgress: (json: string) => void): void;
  mount(asset: string, archive: Bytes): void;
  call(target: string, argumentsJson: string, bytes: Uint8Array | undefined): string;
}

// Never requested: Pyodide's two fetches are answered from what the page posts.
const INDEX_URL = "file:///pyodide/";

const inboxes = new Map<string, ReturnType<typeof openInbox>>();
const mounted = new Set<string>();

function send(message: FromWorker): void {
  postMessage(message);
}

function crash(error: unknown): void {
  send({ kind: "crashed", reason: String(error) });
}

function openInbox(asset: string) {
  const packed = new TransformStream<Bytes, Bytes>();
  const unpacked = new TransformStream<Bytes, Bytes>();
  // The page ends a worker that has a corrupt file, so readers need not fail as well.
  gunzip(packed.readable)
    .pipeTo(unpacked.writable, { preventAbort: true, preventCancel: true })
    .catch(() => send({ kind: "corrupt", asset }));
  return { writer: packed.writable.getWriter(), unpacked: unpacked.readable };
}

function inbox(asset: string) {
  const found = inboxes.get(asset) ?? openInbox(asset);
  inboxes.set(asset, found);
  return found;
}

async function mount(dispatcher: Dispatcher, asset: string): Promise<void> {
  if (mounted.has(asset)) return;
  dispatcher.mount(asset, await readAll(inbox(asset).unpacked));
  mounted.add(asset);
}

async function importGlue(): Promise<NonNullable<PyodideConfig["createPyodideModule"]>> {
  const source = await readAll(inbox("python-glue").unpacked);
  return (await import(moduleUrl("python-glue", source))).default;
}

async function boot(): Promise<Dispatcher> {
  const networkFetch = fetch;
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(inbox("python-wasm").unpacked, {
          headers: { "Content-Type": "application/wasm" },
        })
      : new Response(inbox("python-startup").unpacked);
  // Pyodide reports a wasm that will not start only by a warning, and then never settles.
  const warn = console.warn;
  console.warn = crash;
  const pyodide = await loadPyodide({
    indexURL: INDEX_URL,
    lockFileContents: PYODIDE_LOCK,
    createPyodideModule: await importGlue(),
    stdin: () => null,
  });
  globalThis.fetch = networkFetch;
  console.warn = warn;
  const module = pyodide.pyimport("silseup_dispatcher");
  // Each attribute access makes a proxy, so the functions are looked up once.
  const dispatcher: Dispatcher = {
    install: module.install,
    mount: module.mount,
    call: module.call,
  };
  dispatcher.install((json) => send({ kind: "progress", value: JSON.parse(json) }));
  await mount(dispatcher, "course");
  return dispatcher;
}

async function answer(request: CallRequest): Promise<void> {
  const dispatcher = await booted;
  for (const asset of request.assets) await mount(dispatcher, asset);
  send(JSON.parse(dispatcher.call(request.target, request.argumentsJson, request.bytes)));
}

/** A lock file without packages, put here by bundle-web.mjs. */
declare const PYODIDE_LOCK: string;

const booted = boot();
booted.then(() => send({ kind: "ready" }), crash);

addEventListener("message", ({ data: message }: MessageEvent<ToWorker>) => {
  // The dispatcher catches every Python exception, so whatever is thrown here is fatal.
  if (message.kind === "call") return void answer(message).catch(crash);
  const { writer } = inbox(message.asset);
  const written = message.kind === "chunk" ? writer.write(message.bytes) : writer.close();
  written.catch(() => send({ kind: "corrupt", asset: message.asset }));
});

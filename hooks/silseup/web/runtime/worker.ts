import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
import { receive, unpacked } from "./inboxes";
import type { CallRequest, FromWorker, ToWorker } from "./messages";
import type { SnapshotLookup } from "./snapshots";
import { type Bytes, moduleUrl, readAll } from "./unpack";

/** The functions of dispatcher.py. */
interface Dispatcher {
  mount(asset: string, archive: Bytes): void;
  preload(target: string): void;
  attach(sendProgress: (json: string) => void): void;
  call(target: string, argumentsJson: string, bytes: Uint8Array | undefined): string;
}

interface Interpreter {
  pyodide: PyodideAPI;
  dispatcher: Dispatcher;
  snapshotWanted: boolean;
}

/** A lock file without packages, put here by bundle-web.mjs. */
declare const PYODIDE_LOCK: string;
// Never requested: Pyodide's two fetches are answered from what the page posts.
const INDEX_URL = "file:///pyodide/";

const mounted = new Set<string>();
const glue = importGlue();
let interpreter: Interpreter;
let attached = false;

function send(message: FromWorker, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

function crash(error: unknown): void {
  send({ kind: "crashed", reason: String(error) });
}

async function importGlue(): Promise<PyodideConfig["createPyodideModule"]> {
  const source = await readAll(unpacked("python-glue"));
  const { default: createModule } = await import(moduleUrl("python-glue", source));
  return async (settings) => {
    const module = await createModule(settings);
    // A snapshot lists the JavaScript objects that Python holds. Pyodide expects those of its
    // event loop after the first three, but sitecustomize.py keeps the loop from starting.
    const { getExpectedKeys } = module.API;
    module.API.getExpectedKeys = () => getExpectedKeys().slice(0, 3);
    return module;
  };
}

async function mount(asset: string): Promise<void> {
  if (mounted.has(asset)) return;
  interpreter.dispatcher.mount(asset, await readAll(unpacked(asset)));
  mounted.add(asset);
}

async function loadFromInboxes({ snapshot, wanted }: SnapshotLookup): Promise<PyodideAPI> {
  const { fetch } = globalThis;
  const { warn } = console;
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(unpacked("python-wasm"), { headers: { "Content-Type": "application/wasm" } })
      : new Response(unpacked("python-startup"));
  // Pyodide reports a wasm that will not start only by a warning, and then never settles.
  console.warn = crash;
  const pyodide = await loadPyodide({
    indexURL: INDEX_URL,
    lockFileContents: PYODIDE_LOCK,
    createPyodideModule: await glue,
    stdin: () => null,
    ...{ _loadSnapshot: snapshot, _makeSnapshot: wanted },
  });
  globalThis.fetch = fetch;
  console.warn = warn;
  return pyodide;
}

async function boot(lookup: SnapshotLookup): Promise<void> {
  const pyodide = await loadFromInboxes(lookup);
  // Each attribute access makes a proxy, so the functions are looked up once.
  const { mount: mountArchive, preload, attach, call } = pyodide.pyimport("silseup_dispatcher");
  const dispatcher = { mount: mountArchive, preload, attach, call };
  interpreter = { pyodide, dispatcher, snapshotWanted: lookup.wanted };
  await mount("course");
  send({ kind: "ready" });
}

/** Taken with the first call's module imported, but before any call: it holds nobody's input. */
function takeSnapshot(target: string): ArrayBuffer {
  interpreter.dispatcher.preload(target);
  const pyodide = interpreter.pyodide as PyodideAPI & { makeMemorySnapshot(): Bytes };
  return pyodide.makeMemorySnapshot().buffer as ArrayBuffer;
}

async function answer(request: CallRequest): Promise<void> {
  const { dispatcher, snapshotWanted } = interpreter;
  const snapshot = snapshotWanted && !attached ? takeSnapshot(request.target) : undefined;
  if (!attached) dispatcher.attach((json) => send({ kind: "progress", value: JSON.parse(json) }));
  attached = true;
  for (const asset of request.assets) await mount(asset);
  send(JSON.parse(dispatcher.call(request.target, request.argumentsJson, request.bytes)));
  if (snapshot) send({ kind: "snapshot", snapshot }, [snapshot]);
}

addEventListener("message", ({ data: message }: MessageEvent<ToWorker>) => {
  // The dispatcher catches every Python exception, so whatever is thrown here is fatal.
  if (message.kind === "boot") boot(message).catch(crash);
  else if (message.kind === "call") answer(message).catch(crash);
  else receive(message.asset, message.chunk);
});

import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
import { receive, unpacked } from "./inboxes";
import type { BrotliAsset, CallRequest, FromWorker, ToWorker } from "./messages";
import type { Snapshot, SnapshotLookup } from "./snapshots";
import { type Bytes, readAll } from "./unpack";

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
const snapshotFiles = new Map<BrotliAsset, Promise<ArrayBuffer>>();
let interpreter: Interpreter;
let attached = false;

function send(message: FromWorker, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

function crash(error: unknown): void {
  send({ kind: "crashed", reason: String(error) });
}

/** An asset from the snapshot, or else as it arrives. */
function startupFile(asset: BrotliAsset, lookup: SnapshotLookup): Response {
  const headers = { "Content-Type": "application/wasm" };
  const response = new Response(lookup.snapshot?.[asset] ?? unpacked(asset), { headers });
  if (lookup.wanted) snapshotFiles.set(asset, response.clone().arrayBuffer());
  return response;
}

function compileGlue(source: string): PyodideConfig["createPyodideModule"] {
  // The module is one huge function. As an expression it is parsed once, not twice.
  const expression = source.replaceAll("import.meta", "({})").replace(/export default .*/, "");
  const script = `"use strict"; return (${expression})\n//# sourceURL=python-glue.js`;
  const createModule = new Function(script)();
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

async function load(lookup: SnapshotLookup): Promise<PyodideAPI> {
  const { fetch } = globalThis;
  const { warn } = console;
  globalThis.fetch = async (url) =>
    startupFile(String(url).endsWith(".wasm") ? "python-wasm" : "python-startup", lookup);
  // Pyodide reports a wasm that will not start only by a warning, and then never settles.
  console.warn = crash;
  const pyodide = await loadPyodide({
    indexURL: INDEX_URL,
    lockFileContents: PYODIDE_LOCK,
    createPyodideModule: compileGlue(await startupFile("python-glue", lookup).text()),
    stdin: () => null,
    ...{ _loadSnapshot: lookup.snapshot?.memory, _makeSnapshot: lookup.wanted },
  });
  globalThis.fetch = fetch;
  console.warn = warn;
  return pyodide;
}

async function boot(lookup: SnapshotLookup): Promise<void> {
  const pyodide = await load(lookup);
  // Each attribute access makes a proxy, so the functions are looked up once.
  const { mount: mountArchive, preload, attach, call } = pyodide.pyimport("silseup_dispatcher");
  const dispatcher = { mount: mountArchive, preload, attach, call };
  interpreter = { pyodide, dispatcher, snapshotWanted: lookup.wanted };
  await mount("course");
  send({ kind: "ready" });
}

/** Taken with the first call's modules imported, but before any call: it holds nobody's input. */
function copyMemory(request: CallRequest): ArrayBuffer {
  // The kit's functions are told which of the course's to run by a `reference`.
  const { reference } = JSON.parse(request.argumentsJson);
  interpreter.dispatcher.preload(request.target);
  if (typeof reference === "string") interpreter.dispatcher.preload(reference);
  return (interpreter.pyodide.makeMemorySnapshot() as Bytes).buffer;
}

async function sendSnapshot(memory: ArrayBuffer): Promise<void> {
  const parts: Record<string, ArrayBuffer> = { memory };
  for (const [asset, content] of snapshotFiles) parts[asset] = await content;
  send({ kind: "snapshot", snapshot: parts as Snapshot }, Object.values(parts));
}

async function answer(request: CallRequest): Promise<void> {
  const { dispatcher, snapshotWanted } = interpreter;
  const memory = snapshotWanted && !attached ? copyMemory(request) : undefined;
  if (!attached) dispatcher.attach((json) => send({ kind: "progress", value: JSON.parse(json) }));
  attached = true;
  for (const asset of request.assets) await mount(asset);
  send(JSON.parse(dispatcher.call(request.target, request.argumentsJson, request.bytes)));
  if (memory) await sendSnapshot(memory);
}

addEventListener("message", ({ data: message }: MessageEvent<ToWorker>) => {
  // The dispatcher catches every Python exception, so whatever is thrown here is fatal.
  if (message.kind === "boot") boot(message).catch(crash);
  else if (message.kind === "call") answer(message).catch(crash);
  else receive(message.asset, message.chunk);
});

import type { PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import { hasArrived, receive, unpacked } from "./inboxes";
import type {
  BrotliAsset,
  CallReply,
  CallRequest,
  FromWorker,
  SnapshotLookup,
  ToWorker,
} from "./messages";
import { isPackage } from "./messages";
import { memoryBytes, startPyodide, takeSnapshot } from "./pyodide-patches";
import { packSparse, unpackSparse } from "./sparse";
import { type Bytes, readAll } from "./unpack";

/** The functions of dispatcher.py. */
interface Dispatcher {
  mount(asset: string, archive: Bytes): void;
  missing(target: string, argumentsJson: string, listed: string, code: string): string;
  absent_files(): string;
  preload(target: string): void;
  attach(sendProgress: (json: string) => void): void;
  expect_data(size: number): void;
  receive_data(chunk: Uint8Array): void;
  call(target: string, argumentsJson: string): PyProxy;
}

interface Interpreter {
  pyodide: PyodideAPI;
  dispatcher: Dispatcher;
  snapshotWanted: boolean;
  initialMemoryBytes: number;
}

const FUNCTIONS: (keyof Dispatcher)[] = [
  "mount",
  "absent_files",
  "missing",
  "preload",
  "attach",
  "expect_data",
  "receive_data",
  "call",
];
const CHUNK_BYTES = 2 ** 20;
const REGULAR_FILE = 0o100666;

const mounted = new Set<string>();
const snapshotFiles = new Map<BrotliAsset, Promise<Blob>>();
let interpreter: Interpreter;
let attached = false;

function send(message: FromWorker): void {
  postMessage(message);
}

function reply(message: CallReply): void {
  send({ ...message, memoryBytes: memoryBytes(interpreter.pyodide) });
}

function crash(error: unknown): void {
  send({ kind: "crashed", reason: String(error) });
}

/** An asset from the snapshot, or else as it arrives. */
function startupFile(asset: BrotliAsset, lookup: SnapshotLookup): Response {
  const headers = { "Content-Type": "application/wasm" };
  const response = new Response(lookup.snapshot?.[asset] ?? unpacked(asset), { headers });
  if (lookup.wanted) snapshotFiles.set(asset, response.clone().blob());
  return response;
}

async function mount(asset: string): Promise<void> {
  if (mounted.has(asset)) return;
  interpreter.dispatcher.mount(asset, await readAll(unpacked(asset)));
  mounted.add(asset);
}

function writeEmptyFiles({ FS }: PyodideAPI, paths: string[]): void {
  const folders = new Set(paths.map((path) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) FS.mkdirTree(folder);
  for (const path of paths) FS.mknod(path, REGULAR_FILE, 0);
}

async function boot(lookup: SnapshotLookup): Promise<void> {
  let pyodide: PyodideAPI;
  try {
    pyodide = await startPyodide({
      file: (asset) => startupFile(asset, lookup),
      snapshot: lookup.snapshot && unpackSparse(lookup.snapshot.memory),
      allowSnapshot: lookup.wanted,
    });
  } catch (error) {
    // Downloads have passed their checksums, so code that will not compile is too new.
    const tooNew = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
    if (tooNew && !lookup.snapshot) return send({ kind: "unsupported", reason: String(error) });
    throw error;
  }
  // Each attribute access makes a proxy, so the functions are looked up once.
  const module = pyodide.pyimport("silseup_dispatcher");
  const functions = FUNCTIONS.map((name) => [name, module[name]]);
  const dispatcher: Dispatcher = Object.fromEntries(functions);
  const initialMemoryBytes = memoryBytes(pyodide);
  interpreter = { pyodide, dispatcher, snapshotWanted: lookup.wanted, initialMemoryBytes };
  await mount("course");
  writeEmptyFiles(pyodide, JSON.parse(dispatcher.absent_files()));
  send({ kind: "ready" });
}

/** Taken with the first call's modules imported, but before any call: it holds nobody's input. */
function copyMemory(request: CallRequest): Bytes | undefined {
  // The entry points are told which of the course's to run by a `reference`.
  const { reference } = JSON.parse(request.argumentsJson);
  interpreter.dispatcher.preload(request.target);
  // Without its packages, a module that only tries to import one would go on lacking it.
  if (typeof reference === "string" && !request.assets.some(isPackage))
    interpreter.dispatcher.preload(reference);
  // Pyodide cannot start from a memory that has grown.
  const { pyodide, initialMemoryBytes } = interpreter;
  return memoryBytes(pyodide) === initialMemoryBytes ? takeSnapshot(pyodide) : undefined;
}

/** Copies the memory now, and gives the function that packs and sends it. */
async function prepareSnapshot(request: CallRequest): Promise<() => void> {
  const files = {} as Record<BrotliAsset, Blob>;
  for (const [asset, content] of snapshotFiles) files[asset] = await content;
  snapshotFiles.clear();
  const memory = copyMemory(request);
  return () =>
    send({ kind: "snapshot", parts: memory && { ...files, memory: packSparse(memory) } });
}

async function passData(data: Uint8Array | Blob): Promise<void> {
  const { expect_data, receive_data } = interpreter.dispatcher;
  expect_data(data instanceof Blob ? data.size : data.length);
  if (!(data instanceof Blob)) return receive_data(data);
  let reader: ReadableStreamBYOBReader;
  try {
    reader = data.stream().getReader({ mode: "byob" });
  } catch {
    return receive_data(new Uint8Array(await data.arrayBuffer())); // older browsers
  }
  // One buffer serves every chunk, since no garbage is collected while Python works.
  let part = await reader.read(new Uint8Array(CHUNK_BYTES));
  for (; !part.done; part = await reader.read(new Uint8Array(part.value.buffer))) {
    receive_data(part.value);
  }
}

async function answer(request: CallRequest): Promise<void> {
  send({ kind: "started" });
  const { dispatcher, snapshotWanted } = interpreter;
  const { target, argumentsJson, assets, code } = request;
  const missing = dispatcher.missing(target, argumentsJson, assets.join(" "), code).match(/\S+/g);
  if (missing && !missing.every(hasArrived)) return reply({ kind: "needs", assets: missing });
  assets.push(...(missing ?? []));
  // A snapshot cannot hold compiled packages, and the standard library would only bloat it.
  for (const asset of assets) if (asset.startsWith("course-")) await mount(asset);
  const sendSnapshot = snapshotWanted && !attached ? await prepareSnapshot(request) : undefined;
  // The page trusts the first snapshot, so it must leave before a learner's code runs.
  if (code) sendSnapshot?.();
  if (!attached) dispatcher.attach((json) => send({ kind: "progress", value: JSON.parse(json) }));
  attached = true;
  for (const asset of assets) await mount(asset);
  if (request.bytes) await passData(request.bytes);
  const json = dispatcher.call(target, argumentsJson);
  reply(JSON.parse(new TextDecoder().decode(json.toJs())));
  json.destroy();
  if (!code) sendSnapshot?.();
}

addEventListener("message", ({ data: message }: MessageEvent<ToWorker>) => {
  // The dispatcher catches every Python exception, so whatever is thrown here is fatal.
  if (message.kind === "boot") boot(message).catch(crash);
  else if (message.kind === "call") answer(message).catch(crash);
  else receive(message.asset, message.chunk);
});

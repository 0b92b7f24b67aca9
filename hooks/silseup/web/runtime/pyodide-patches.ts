// Every use of Pyodide's internals. The first patch's Python half is sitecustomize.py, which has
// to run inside the interpreter. tests/generator/unit/test_pyodide_patches.py checks what each one assumes.
import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
import type { BrotliAsset } from "./messages";
import type { Bytes } from "./unpack";

type CreateModule = NonNullable<PyodideConfig["createPyodideModule"]>;

/** A lock file without packages, put here by bundle-web.mjs. */
declare const PYODIDE_LOCK: string;

interface Startup {
  file(asset: BrotliAsset): Response;
  /** The memory to start from, instead of starting Python afresh. */
  snapshot: Promise<Bytes> | undefined;
  allowSnapshot: boolean;
}

/**
 * No event loop: a snapshot lists the JavaScript objects that Python holds. Pyodide expects those
 * of its event loop after the first three, but sitecustomize.py keeps the loop from starting.
 */
function withoutEventLoop(createModule: CreateModule): CreateModule {
  return async (settings) => {
    const module = await createModule(settings);
    const { API } = module as unknown as { API: { getExpectedKeys(): unknown[] } };
    const { getExpectedKeys } = API;
    API.getExpectedKeys = () => getExpectedKeys().slice(0, 3);
    return module;
  };
}

/** Glue as a function: the module is one huge function, which `import()` would parse twice. */
function compileGlue(source: string): CreateModule {
  const expression = source
    .slice(0, source.lastIndexOf("export"))
    .replaceAll("import.meta", "({})");
  return new Function(`"use strict"; return (${expression})\n//# sourceURL=python-glue.js`)();
}

/** Files from the page: Pyodide only fetches its wasm and its library, which fails from disk. */
function fetchFromPage(startup: Startup): typeof fetch {
  return async (url) =>
    startup.file(String(url).endsWith(".wasm") ? "python-wasm" : "python-startup");
}

/** Failure as an error: Pyodide reports a wasm that will not start only by a warning. */
function rejectOnWarning(): Promise<never> {
  return new Promise((_, reject) => {
    console.warn = (warning) => warning instanceof Error && reject(warning);
  });
}

/** Snapshots: both options are private, and `makeMemorySnapshot` is undocumented. */
function snapshotOptions(snapshot: Bytes | undefined, allowSnapshot: boolean): object {
  return { _loadSnapshot: snapshot, _makeSnapshot: allowSnapshot };
}

export function takeSnapshot(pyodide: PyodideAPI): Bytes {
  return pyodide.makeMemorySnapshot() as Bytes;
}

/** Memory size: Pyodide offers it only through its Emscripten module. */
export function memoryBytes(pyodide: PyodideAPI): number {
  return (pyodide as unknown as { _module: { HEAP8: Int8Array } })._module.HEAP8.length;
}

export async function startPyodide(startup: Startup): Promise<PyodideAPI> {
  const { fetch } = globalThis;
  const { warn } = console;
  const [glue, snapshot] = await Promise.all([
    startup.file("python-glue").text().then(compileGlue),
    startup.snapshot,
  ]);
  globalThis.fetch = fetchFromPage(startup);
  try {
    return await Promise.race([
      rejectOnWarning(),
      loadPyodide({
        indexURL: "file:///pyodide/",
        lockFileContents: PYODIDE_LOCK,
        createPyodideModule: withoutEventLoop(glue),
        stdin: () => null,
        ...snapshotOptions(snapshot, startup.allowSnapshot),
      }),
    ]);
  } finally {
    globalThis.fetch = fetch;
    console.warn = warn;
  }
}

// Bundles the browser code into hooks/silseup/static/, with the licences of what it takes in.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const WEB = "hooks/silseup/web";
const STATIC = "hooks/silseup/static";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function bundle(entryPoints, options) {
  return build({
    entryPoints,
    outdir: STATIC,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["chrome111", "firefox114", "safari16.4"],
    legalComments: "none",
    metafile: true,
    logLevel: "warning",
    ...options,
  });
}

function licenceOf(library) {
  const folder = `node_modules/${library}`;
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  const { version, license } = readJson(`${folder}/package.json`);
  const text = file ? readFileSync(`${folder}/${file}`, "utf8").trim() : `Licence: ${license}`;
  return `${library} ${version}\n\n${text}\n`;
}

function bundledLibraries(results) {
  const inputs = results.flatMap((result) => Object.keys(result.metafile.inputs));
  const names = inputs.map((path) => path.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1]);
  // Pyodide's npm package has no licence file; its text is among the runtime's notices.
  return [...new Set(names)].filter((name) => name && name !== "pyodide").sort();
}

const lazyScripts = readdirSync(`${WEB}/lazy`);
const { info } = readJson("node_modules/pyodide/pyodide-lock.json");

rmSync(`${STATIC}/lazy`, { recursive: true, force: true });
const resume = await bundle([`${WEB}/runtime/resume.ts`], { format: "esm", write: false });
const results = await Promise.all([
  bundle([`${WEB}/inline.ts`], {
    format: "iife",
    define: { RESUME_SCRIPT: JSON.stringify(resume.outputFiles[0].text) },
  }),
  bundle(
    ["main.ts", "main.css", "plugin.ts", "plugin.css"].map((name) => `${WEB}/${name}`),
    { format: "iife" },
  ),
  bundle(
    ["plugin-offline.ts", "worker/service-worker.ts"].map((name) => `${WEB}/offline/${name}`),
    { format: "iife", entryNames: "[name]" },
  ),
  bundle(
    lazyScripts.filter((name) => name.endsWith(".ts")).map((name) => `${WEB}/lazy/${name}`),
    { format: "esm", outdir: `${STATIC}/lazy` },
  ),
  bundle([`${WEB}/runtime/worker.ts`], {
    format: "esm",
    external: ["node:*", "ws"],
    define: { PYODIDE_LOCK: JSON.stringify(JSON.stringify({ info, packages: {} })) },
  }),
]);
writeFileSync(`${STATIC}/notices.txt`, bundledLibraries(results).map(licenceOf).join("\n\n"));

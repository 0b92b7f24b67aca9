import { download, Outdated } from "./download";
import { type Bytes, fromBase64, gunzip, moduleUrl, readAll } from "./unpack";

declare global {
  var silseupAsset: (name: string, base64: string) => void;
}

/** Each asset's address. One that starts with "#" names an element of the page. */
function listedIn(page: Document, pageUrl: string): Record<string, string> {
  const listing = page.querySelector<HTMLMetaElement>('meta[name="silseup-assets"]');
  const entries = Object.entries<string>(JSON.parse(listing?.content ?? "{}"));
  return Object.fromEntries(
    entries.map(([name, at]) => [name, at.startsWith("#") ? at : new URL(at, pageUrl).href]),
  );
}

// Read once, as the script loads: instant navigation later changes the page's address.
const addresses = listedIn(document, document.baseURI);
const scriptName = document.currentScript?.getAttribute("src")?.split("/").at(-1);

interface Load {
  unread: ReadableStream<Bytes>;
  ended: Promise<boolean>;
  nearlyEnded: Promise<unknown>;
}

const loads = new Map<string, Load>();
const discarded = new Set<string>();
const modules = new Map<string, unknown>();
const deliveredByScript = new Map<string, string>();

/** Python's files are large, so they yield to whatever a learner is waiting to see. */
function load(name: string, priority: RequestPriority = "low"): Load {
  const existing = loads.get(name);
  if (existing) return existing;
  let onNearEnd = () => {};
  const nearEnd = new Promise<void>((resolve) => (onNearEnd = resolve));
  const [unread, watched] = open(name, priority, onNearEnd).tee();
  // A failed load is dropped even if nobody is reading it, or the retry would meet it again.
  const ended = watched.pipeTo(new WritableStream()).then(
    () => true,
    () => {
      if (loads.get(name) === started) discardAsset(name);
      return false;
    },
  );
  const started: Load = { unread, ended, nearlyEnded: Promise.race([nearEnd, ended]) };
  loads.set(name, started);
  return started;
}

/** Resolves when the load has ended, and tells whether it ended well. */
export function prefetchAsset(name: string): Promise<boolean> {
  return load(name).ended;
}

/** Resolves when the next download should begin, so that the link is never idle. */
export function nearlyLoaded(name: string): Promise<unknown> {
  return load(name).nearlyEnded;
}

/** An asset's gzipped bytes as they arrive. It is loaded once, however many read it. */
export function streamPackedAsset(name: string): ReadableStream<Bytes> {
  const source = load(name);
  const [forReader, forLater] = source.unread.tee();
  source.unread = forLater;
  return forReader;
}

/** Makes the next read load the asset afresh, past the HTTP cache. */
export function discardAsset(name: string): void {
  loads.delete(name);
  discarded.add(name);
}

/** An asset of the build that this page came from. Python's files must all be of one build. */
export async function readAssetOfThisBuild(name: string): Promise<Bytes> {
  try {
    load(name, "auto");
    // Wait for the whole file first: `Response` would hide why a download failed.
    await streamPackedAsset(name).pipeTo(new WritableStream());
    return await readAll(gunzip(streamPackedAsset(name)));
  } catch (error) {
    discardAsset(name);
    throw error;
  }
}

/** An asset or, if a deploy has removed it, the one that took its place. */
export async function readAsset(name: string): Promise<Bytes> {
  const asked = addresses[name];
  try {
    return await readAssetOfThisBuild(name);
  } catch (error) {
    if (!(error instanceof Outdated)) throw error;
    // If this page is gone too, the 404 page lists the assets.
    const response = await fetch(location.href, { cache: "reload" });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const latest = listedIn(page, response.url)[name];
    if (!latest || latest === asked) throw error;
    if (!page.querySelector(`script[src$="${scriptName}"]`)) {
      // The generator has changed as well, and its new assets may not suit the running script.
      location.reload();
      throw error;
    }
    addresses[name] = latest;
    return readAssetOfThisBuild(name);
  }
}

export async function importAsset<Module>(name: string): Promise<Module> {
  if (!modules.has(name)) modules.set(name, await import(moduleUrl(name, await readAsset(name))));
  return modules.get(name) as Module;
}

/** What the build found that the page around `element` uses: at once, or to run its code. */
export function pageAssets(element: Element, use: "start" | "exercises" | "cells"): string[] {
  const page = element.closest(".page") ?? document;
  return page.querySelector<HTMLElement>("[data-python-assets]")?.dataset[use]?.split(" ") ?? [];
}

export function hasAsset(name: string): boolean {
  return name in addresses;
}

/** Where the asset is fetched from; nowhere, in the offline bundles. */
export function downloadUrl(name: string): string | undefined {
  const address = addresses[name];
  return address?.endsWith(".bin") ? address : undefined;
}

function open(
  name: string,
  priority: RequestPriority,
  onNearEnd: () => void,
): ReadableStream<Bytes> {
  const address = addresses[name];
  if (address === undefined) throw new Error(`The page lists no asset named "${name}"`);
  if (address.startsWith("#")) return decode(readElement(address.slice(1)));
  if (address.endsWith(".js")) return decode(readScript(name, address));
  const cache = discarded.has(name) ? "reload" : "default";
  return download(address, { cache, priority }, onNearEnd);
}

async function readElement(id: string): Promise<string> {
  if (document.readyState === "loading") {
    // The parser may not have reached the end of the element yet.
    await new Promise((parsed) => document.addEventListener("DOMContentLoaded", parsed));
  }
  const base64 = document.getElementById(id)?.textContent;
  if (!base64) throw new Error(`The page has no element #${id}`);
  return base64;
}

async function readScript(name: string, url: string): Promise<string> {
  globalThis.silseupAsset = (delivered, base64) => deliveredByScript.set(delivered, base64);
  const script = document.createElement("script");
  await new Promise((settled) => {
    document.head.append(Object.assign(script, { src: url, onload: settled, onerror: settled }));
  });
  script.remove();
  const base64 = deliveredByScript.get(name);
  deliveredByScript.delete(name);
  if (!base64) throw new Error(`${url} is missing or damaged`);
  return base64;
}

function decode(base64: Promise<string>): ReadableStream<Bytes> {
  return new ReadableStream({
    async start(output) {
      output.enqueue(fromBase64(await base64));
      output.close();
    },
  });
}

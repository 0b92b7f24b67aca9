import { download } from "./download";
import { type Bytes, gunzip, moduleUrl, readAll } from "./unpack";

declare global {
  var silseupAsset: (name: string, base64: string) => void;
}

// Read once, as the script loads: instant navigation later changes the page's address.
const firstPageUrl = document.baseURI;
const addresses: Record<string, string> = JSON.parse(
  document.querySelector<HTMLMetaElement>('meta[name="silseup-assets"]')?.content ?? "{}",
);

const kept = new Map<string, ReadableStream<Bytes>>();
const distrusted = new Set<string>();
const modules = new Map<string, unknown>();
const deliveredByScript = new Map<string, string>();

/** An asset's gzipped bytes as they arrive. It is loaded once, however many read it. */
export function streamPackedAsset(name: string): ReadableStream<Bytes> {
  const [forReader, forLater] = (kept.get(name) ?? open(name)).tee();
  kept.set(name, forLater);
  return forReader;
}

export function prefetchAsset(name: string): void {
  if (!kept.has(name)) kept.set(name, open(name));
}

/** Makes the next read load the asset afresh, past the HTTP cache. */
export function distrustAsset(name: string): void {
  kept.delete(name);
  distrusted.add(name);
}

export async function readAsset(name: string): Promise<Bytes> {
  try {
    // Wait for the whole file first: `Response` would hide why a download failed.
    await streamPackedAsset(name).pipeTo(new WritableStream());
    return await readAll(gunzip(streamPackedAsset(name)));
  } catch (error) {
    distrustAsset(name);
    throw error;
  }
}

export async function importAsset<Module>(name: string): Promise<Module> {
  if (!modules.has(name)) modules.set(name, await import(moduleUrl(name, await readAsset(name))));
  return modules.get(name) as Module;
}

export function hasAsset(name: string): boolean {
  return name in addresses;
}

/** Where the asset is fetched from; nowhere, in the offline bundles. */
export function downloadUrl(name: string): string | undefined {
  const address = addresses[name];
  return address?.endsWith(".bin") ? new URL(address, firstPageUrl).href : undefined;
}

function open(name: string): ReadableStream<Bytes> {
  const address = addresses[name];
  if (address === undefined) throw new Error(`The page lists no asset named "${name}"`);
  if (address.startsWith("#")) return decode(readElement(address.slice(1)));
  const url = new URL(address, firstPageUrl).href;
  if (address.endsWith(".js")) return decode(readScript(name, url));
  return download(url, distrusted.has(name) ? "reload" : "default");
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
      const binary = atob(await base64);
      const bytes = new Uint8Array(binary.length);
      for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
      output.enqueue(bytes);
      output.close();
    },
  });
}

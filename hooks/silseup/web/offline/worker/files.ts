// The cache holds each file under its digest, so versions share what is equal and mix nothing.
import { CacheFirst } from "workbox-strategies";
import { cacheName, root } from "./scope";
import type { Version } from "./versions";

export interface SiteFile {
  url: string;
  digest: string;
  key: string;
}

/** Such a name never changes its content. */
export const HASHED_NAME = /\.[0-9a-f]{8,}\.[^/]+$/;
export const PAGE_ADDRESS = /(\/|\.html)$/;

function siteFile(path: string, digest: string): SiteFile {
  // Pages are linked by their folder, and that address is the one in the HTTP cache.
  const linked = path.replace(/(^|\/)index\.html$/, "$1");
  const { href } = new URL(root + linked.replace(/[%?#\\]/g, encodeURIComponent));
  return { url: href, digest, key: `${href}?digest=${digest}` };
}

export function filesOf(list: Record<string, string>): SiteFile[] {
  return Object.entries(list).map(([path, digest]) => siteFile(path, digest));
}

/** The file that a static host would send for this address. */
export function findFile(version: Version, url: URL): SiteFile | undefined {
  let asked: string;
  try {
    asked = decodeURIComponent((url.origin + url.pathname).slice(root.length));
  } catch {
    return undefined;
  }
  const paths = url.pathname.endsWith("/")
    ? [`${asked}index.html`]
    : [asked, `${asked}.html`, `${asked}/index.html`];
  for (const path of paths) {
    const digest = version.precache[path] ?? version.onUse[path];
    if (typeof digest === "string") return siteFile(path, digest);
  }
  return undefined;
}

export function cachedCopy({ key }: SiteFile): Promise<Response | undefined> {
  return caches.match(key, { cacheName, ignoreVary: true }).catch(() => undefined);
}

export async function isIntact(response: Response, { digest }: SiteFile): Promise<boolean> {
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("").startsWith(digest);
}

/**
 * The cached copy, or else the server's, which is kept if it is the listed one.
 * The second promise settles when that is done, and rejects if storage is full.
 */
export function loadFile(event: ExtendableEvent, file: SiteFile, init: RequestInit) {
  const strategy = new CacheFirst({
    cacheName,
    matchOptions: { ignoreVary: true },
    plugins: [
      {
        cacheKeyWillBeUsed: async () => file.key,
        cacheWillUpdate: async ({ response }) =>
          response.ok && (await isIntact(response, file)) ? response : null,
        // A page asks for a reload when what it got was damaged.
        cachedResponseWillBeUsed: async ({ cachedResponse: copy }) =>
          copy && (init.cache !== "reload" || (await isIntact(copy, file))) ? copy : null,
      },
    ],
  });
  return strategy.handleAll({ event, request: new Request(file.url, init) });
}

/** The HTTP cache may hold another version under a plain name, and must not be given this one. */
export function cacheMode(file: SiteFile): RequestCache {
  return HASHED_NAME.test(file.url) ? "default" : "no-store";
}

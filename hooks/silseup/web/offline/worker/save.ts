// Downloads the rest of the course. A version counts as saved only once all of it is here.
import type { SaveStatus } from "../messages";
import {
  cachedCopy,
  cacheMode,
  filesOf,
  HASHED_NAME,
  loadFile,
  PAGE_ADDRESS,
  type SiteFile,
} from "./files";
import { cacheName, sleep, within } from "./scope";
import { forgetUnusedVersions, STATE_KEY, state, type Version, versionsOf } from "./versions";

const PARALLEL_DOWNLOADS = 3;
const DOWNLOAD_LIMIT_MS = 240_000;
const YIELD_LIMIT_MS = 60_000;
/** A page's downloads follow one another, with gaps while it works on the last one. */
const GAP_MS = 500;
const STORAGE_ERRORS = ["QuotaExceededError", "SecurityError", "UnknownError"];

const REFUSALS = [403, 404, 410];

class Mismatch extends Error {}
class Refused extends Error {}

const pageDownloads = new Set<Promise<unknown>>();
let lastRun: Promise<unknown> = Promise.resolve();

/** No further file is started while a page waits for this one. */
export function yieldTo(download: Promise<unknown>): void {
  const ended = within(YIELD_LIMIT_MS, download).then(() => sleep(GAP_MS));
  pageDownloads.add(ended);
  void ended.then(() => pageDownloads.delete(ended));
}

async function keep(event: ExtendableEvent, file: SiteFile, cache: RequestCache) {
  const mode = cache === "only-if-cached" ? "same-origin" : "cors";
  const signal = AbortSignal.timeout(DOWNLOAD_LIMIT_MS);
  const [response] = await Promise.all(loadFile(event, file, { cache, mode, signal }));
  void response.body?.cancel();
  const Failure = REFUSALS.includes(response.status) ? Refused : Error;
  if (!response.ok) throw new Failure(`${file.url} answered ${response.status}`);
  return Boolean(await cachedCopy(file));
}

/** What the first visit fetched before there was a worker costs nothing to keep. */
async function keepFromHttpCache(event: ExtendableEvent, file: SiteFile): Promise<boolean> {
  const from = (url: string) => keep(event, { ...file, url }, "only-if-cached").catch(() => false);
  // `site/offline.py` links to the author's stylesheets with their digest.
  return (
    (await from(file.url)) || (file.url.endsWith(".css") && from(`${file.url}?${file.digest}`))
  );
}

async function download(event: ExtendableEvent, file: SiteFile): Promise<void> {
  const cache = cacheMode(file) === "default" ? "reload" : "no-store";
  if (!(await keepFromHttpCache(event, file)) && !(await keep(event, file, cache))) {
    throw new Mismatch(`The server's ${file.url} is not the file that was built`);
  }
}

/** A host may keep some of an author's files to itself, and the course works without those. */
const isEssential = ({ url }: SiteFile) => HASHED_NAME.test(url) || PAGE_ADDRESS.test(url);

async function downloadAll(event: ExtendableEvent, version: Version, files: SiteFile[]) {
  const queue = [...files];
  const errors: unknown[] = [];
  async function work(): Promise<void> {
    for (let file = queue.shift(); file && !errors.length; file = queue.shift()) {
      while (pageDownloads.size) await Promise.all(pageDownloads);
      if (state.latest !== version.id) throw new Error("A newer deploy has replaced this one");
      await download(event, file).catch((error) => {
        if (!(error instanceof Refused) || isEssential(file)) throw error;
      });
    }
  }
  const start = () => work().catch((error) => errors.push(error));
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, start));
  if (errors.length) throw errors[0];
}

const allFiles = (version: Version) => filesOf({ ...version.precache, ...version.onUse });

/** Gives the keys that remain. */
async function removeUnusedFiles(): Promise<Set<string>> {
  await forgetUnusedVersions();
  if (!state.latest) return new Set();
  const cache = await caches.open(cacheName);
  const keys = (await cache.keys()).map((request) => request.url);
  const files = Object.values(state.versions).flatMap(allFiles);
  const used = new Set([STATE_KEY, ...files.map((file) => file.key)]);
  await Promise.all(keys.filter((key) => !used.has(key)).map((key) => cache.delete(key)));
  return new Set(keys.filter((key) => used.has(key)));
}

async function save(event: ExtendableEvent, saveData: boolean): Promise<SaveStatus> {
  const [version] = versionsOf(state.latest);
  if (!version) return "saving";
  const kept = await removeUnusedFiles();
  const isMissing = (file: SiteFile) => !kept.has(file.key);
  const wanted = filesOf(version.precache).filter(isMissing);
  try {
    if (saveData && wanted.length) return "data-saver";
    await downloadAll(event, version, wanted);
    if (state.saved !== version.id) {
      state.saved = version.id;
      await removeUnusedFiles();
    }
    return "saved";
  } finally {
    for (const file of allFiles(version).filter(isMissing)) {
      if (state.latest) await keepFromHttpCache(event, file);
    }
  }
}

/** "saving" means that the link failed, and the page should ask again later. */
function statusAfter(error: Error): SaveStatus {
  console.warn(error);
  // Only files that the host refused were left to try.
  if (state.saved && state.saved === state.latest) return "saved";
  if (!(error instanceof Mismatch || STORAGE_ERRORS.includes(error.name))) return "saving";
  return state.saved ? "saved" : "failed";
}

/** Runs one at a time. A later run fetches only what the earlier ones left. */
export function saveCourse(event: ExtendableEvent, saveData: boolean): Promise<SaveStatus> {
  const run = lastRun.then(() => save(event, saveData)).catch(statusAfter);
  lastRun = run;
  return run;
}

// The script is the same from deploy to deploy. What changes is the list of files that it reads.
import { clientsClaim } from "workbox-core";
import { createPartialResponse } from "workbox-range-requests";
import { registerRoute, setCatchHandler } from "workbox-routing";
import type { FromServiceWorker, SaveRequest } from "../messages";
import {
  cachedCopy,
  cacheMode,
  findFile,
  HASHED_NAME,
  loadFile,
  PAGE_ADDRESS,
  type SiteFile,
} from "./files";
import { answerPage, isFromSwup } from "./pages";
import { saveCourse, yieldTo } from "./save";
import { root, settings, worker } from "./scope";
import { checkServer, loadState, pinTab, state, versionsOf } from "./versions";

function tell(client: Client, message: FromServiceWorker): void {
  client.postMessage(message);
}

/** A tab gets the files of its own version. A hashed name means the same in all of them. */
function fileFor(event: FetchEvent, url: URL): SiteFile | undefined {
  const shared = HASHED_NAME.test(url.pathname) ? Object.keys(state.versions) : [];
  return versionsOf(...(state.tabs[event.clientId] ?? []), ...shared)
    .map((version) => findFile(version, url))
    .find(Boolean);
}

/** The worker loses track of a tab that waits in the back/forward cache, and then has to guess. */
async function savedFile(event: FetchEvent, url: URL): Promise<Response | undefined> {
  await loadState();
  for (const version of versionsOf(...(state.tabs[event.clientId] ?? [state.saved]))) {
    const file = findFile(version, url);
    if (file) return cachedCopy(file);
  }
  return undefined;
}

/** Audio and video are asked for in parts. */
async function answerRange(event: FetchEvent, url: URL): Promise<Response> {
  const saved = await savedFile(event, url);
  return saved ? createPartialResponse(event.request, saved) : fetch(event.request);
}

/** Or the browser's memory cache would hand it to the next version's page without asking. */
function forThisPageOnly(response: Response): Response {
  const copy = new Response(response.body, response);
  copy.headers.set("Cache-Control", "no-cache");
  return copy;
}

async function answerFile(event: FetchEvent, file: SiteFile): Promise<Response> {
  const { cache, destination } = event.request;
  const [response, done] = loadFile(event, file, {
    cache: cache === "reload" ? cache : cacheMode(file),
  });
  yieldTo(done);
  try {
    return HASHED_NAME.test(file.url) ? await response : forThisPageOnly(await response);
  } catch (error) {
    // A script asked for it, so a lab or a cell is about to fail.
    if (!destination) {
      const tabs = await worker.clients.matchAll();
      const asking = tabs.filter((tab) => tab.id === event.clientId);
      for (const tab of asking.length ? asking : tabs) tell(tab, { kind: "silseup:not-saved" });
    }
    throw error;
  }
}

async function answer(event: FetchEvent, url: URL): Promise<Response> {
  const { request } = event;
  if (request.headers.has("Range")) return answerRange(event, url);
  if (request.mode === "navigate" || isFromSwup(request)) return answerPage(event, url);
  await loadState();
  const file = fileFor(event, url);
  if (!file)
    return fetch(request).catch(async () => (await savedFile(event, url)) ?? Response.error());
  // Other themes fetch their next page too.
  const isPage = !request.destination && PAGE_ADDRESS.test(file.url);
  return isPage ? answerPage(event, url) : answerFile(event, file);
}

async function save(event: ExtendableMessageEvent, { saveData }: SaveRequest): Promise<void> {
  const tab = event.source as Client;
  await loadState();
  // The tab of a first visit was loaded without the worker.
  const isNew = !state.tabs[tab.id];
  // An unfinished download may have been overtaken by another deploy.
  const server = isNew || state.saved !== state.latest ? await checkServer() : undefined;
  if (isNew && server === "course") {
    for (const version of versionsOf(state.latest)) await pinTab(tab.id, version);
  }
  tell(tab, { kind: "silseup:status", status: await saveCourse(event, saveData) });
}

// For download-links.ts. The HTTP cache would answer with a file of any age.
registerRoute(
  ({ url, request }) =>
    request.cache === "only-if-cached" &&
    request.mode === "same-origin" &&
    url.href.startsWith(root),
  async ({ event, url }) => (await savedFile(event as FetchEvent, url)) ?? Response.error(),
);
registerRoute(
  ({ url }) =>
    url.href.startsWith(root) &&
    !settings.downloads.some((path) => url.href.startsWith(root + path)),
  ({ event, url }) => answer(event as FetchEvent, url),
);
// Whatever is wrong with storage, the site works as it would without the worker.
setCatchHandler(({ request }) => fetch(request).catch(() => Response.error()));

worker.addEventListener("message", (event) => {
  if (event.data?.kind === "silseup:save") event.waitUntil(save(event, event.data));
});
// A tab depends on the cached files and not on this script, so a new one can take over at once.
worker.addEventListener("install", () => worker.skipWaiting());
clientsClaim();

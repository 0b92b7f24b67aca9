// A page is of the version that is deployed or, if the server does not say in time, the saved one.
import { cachedCopy, cacheMode, findFile, isIntact, loadFile, type SiteFile } from "./files";
import { yieldTo } from "./save";
import { root, settings, sleep, within, worker } from "./scope";
import {
  checkServer,
  loadState,
  pinTab,
  type Server,
  state,
  type Version,
  versionsOf,
} from "./versions";

/** How long a saved page waits for the server: usually, after a silence, and if it is outdated. */
const PATIENCE_MS = { usual: 1000, afterSilence: 150, outdated: 4000 };
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])$/;
const HTML = { "Content-Type": "text/html; charset=utf-8" };

interface Page {
  version: Version;
  file: SiteFile;
  response: Response;
}

let wasSilent = false;

export const isFromSwup = (request: Request) => request.headers.get("X-Requested-With") === "swup";

async function savedPage(url: URL): Promise<Page | undefined> {
  for (const version of versionsOf(state.saved, state.latest)) {
    const file = findFile(version, url);
    const response = file && (await cachedCopy(file));
    if (response) return { version, file, response };
  }
  return undefined;
}

async function latestPage(event: FetchEvent, url: URL): Promise<Page | undefined> {
  const [version] = versionsOf(state.latest);
  const file = version && findFile(version, url);
  if (!file) return undefined;
  const [response, done] = loadFile(event, file, { cache: cacheMode(file) });
  yieldTo(done);
  return { version, file, response: await response };
}

/** Settles once the whole page has arrived, so that the saved one can still take its place. */
async function replacementFor(saved: Page, page: Page | undefined): Promise<Page | undefined> {
  if (!page?.response.ok) return undefined;
  // The list of a deploy may reach the server before its pages do.
  const isOld = await isIntact(page.response, saved.file);
  return isOld && page.file.digest !== saved.file.digest ? undefined : page;
}

function show(event: FetchEvent, url: URL, { version, file, response }: Page): Response {
  // The page's relative links need the slash.
  if (file.url === `${url.origin}${url.pathname}/`) return Response.redirect(file.url + url.search);
  const [shown] = state.tabs[event.clientId] ?? [];
  if (isFromSwup(event.request) && shown && shown !== version.id) {
    // It names no version, so `navigation.ts` loads the page in full, with that version's styles.
    return new Response("<!doctype html>", { headers: HTML });
  }
  const tab = event.request.mode === "navigate" ? event.resultingClientId : event.clientId;
  event.waitUntil(pinTab(tab, version));
  // A new response has the address that was asked for, with its query.
  return new Response(response.body, response);
}

function offlinePage(): Response {
  return new Response(settings.offlinePage.replace("{root}", root), { status: 503, headers: HTML });
}

/** `mkdocs serve` is silent while it rebuilds, and its author must not be left with a saved page. */
async function reloadIfReplaced(event: FetchEvent, check: Promise<Server>): Promise<void> {
  if (!LOOPBACK.test(location.hostname) || (await check) !== "other") return;
  const tab = await worker.clients.get(event.resultingClientId || event.clientId);
  if (tab instanceof WindowClient) await tab.navigate(tab.url.split("#")[0] ?? "");
}

async function withSavedPage(event: FetchEvent, url: URL, saved: Page, check: Promise<Server>) {
  // A download that ends during the wait removes the files of the version that it replaces.
  const showSaved = async () => show(event, url, (await savedPage(url)) ?? saved);
  const isOutdated = saved.version.id !== state.latest;
  const patience = wasSilent ? "afterSilence" : isOutdated ? "outdated" : "usual";
  void within(PATIENCE_MS[isOutdated ? "outdated" : "usual"], check).then((server) => {
    wasSilent = !server;
  });
  const server = await within(PATIENCE_MS[patience], check);
  if (!server) event.waitUntil(reloadIfReplaced(event, check));
  if (!server || server === "unreachable") return showSaved();
  const [latest] = versionsOf(state.latest);
  if (server === "other" || !latest || !findFile(latest, url)) {
    return fetch(event.request, { cache: "no-cache" });
  }
  if (latest.id === saved.version.id) return show(event, url, saved);
  const replacement = latestPage(event, url).then((page) => replacementFor(saved, page));
  const page = await within(PATIENCE_MS.outdated, replacement);
  return page ? show(event, url, page) : showSaved();
}

async function withoutSavedPage(event: FetchEvent, url: URL, check: Promise<Server>) {
  async function fromServer(): Promise<Response> {
    // An unknown address may be another site's, which must not wait long for this course's list.
    const isKnown = versionsOf(state.latest).some((version) => findFile(version, url));
    const early = isKnown ? undefined : fetch(event.request);
    early?.catch(() => "Reported below, if it is needed.");
    const server = await (isKnown ? check : within(PATIENCE_MS.usual, check));
    const page = server === "course" && (await latestPage(event, url));
    return page ? show(event, url, page) : (early ?? fetch(event.request, { cache: "no-cache" }));
  }
  // A slow page may take its time, as long as the server is there.
  const deadLink = check.then((server) =>
    server === "unreachable" ? sleep(PATIENCE_MS.usual) : new Promise<never>(() => {}),
  );
  return (await Promise.race([fromServer().catch(() => undefined), deadLink])) ?? offlinePage();
}

export async function answerPage(event: FetchEvent, url: URL): Promise<Response> {
  const check = checkServer();
  event.waitUntil(check);
  await loadState();
  const saved = await savedPage(url);
  return saved ? withSavedPage(event, url, saved, check) : withoutSavedPage(event, url, check);
}

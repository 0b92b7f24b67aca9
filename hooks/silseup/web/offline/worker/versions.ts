// Which deploys the worker knows, and which of them each open tab shows.
import { cacheName, root, settings, worker } from "./scope";

/** The list that `site/offline.py` writes. Each path has a digest of its content. */
export interface Version {
  id: string;
  precache: Record<string, string>;
  onUse: Record<string, string>;
}

interface State {
  versions: Record<string, Version>;
  /** The one that the server named last. */
  latest?: string;
  /** The last one to be downloaded in full. */
  saved?: string;
  /** By client id, newest first. Another theme's instant navigation can give a tab several. */
  tabs: Record<string, string[]>;
}

/** "other" is any server but this course's, such as `mkdocs serve` on the same port. */
export type Server = "course" | "other" | "unreachable";

export const STATE_KEY = `${root}?silseup-state`;
const GIVE_UP_MS = 8000;

export let state: State = { versions: {}, tabs: {} };
let loading: Promise<void> | undefined;

/** The browser stops an idle worker, and its variables with it. */
export function loadState(): Promise<void> {
  loading ??= (async () => {
    state = (await (await caches.match(STATE_KEY, { cacheName }))?.json()) ?? state;
  })().catch(console.warn);
  return loading;
}

export async function storeState(): Promise<void> {
  try {
    if (!state.latest) return;
    const cache = await caches.open(cacheName);
    await cache.put(STATE_KEY, new Response(JSON.stringify(state)));
  } catch (error) {
    // Storage is full. Pages still come from the network.
    console.warn(error);
  }
}

export function versionsOf(...ids: (string | undefined)[]): Version[] {
  return [...new Set(ids)].flatMap((id) => state.versions[id ?? ""] ?? []);
}

/** Its files are then kept for as long as the tab is open, whatever is deployed meanwhile. */
export function pinTab(clientId: string, { id }: Version): Promise<void> {
  if (clientId) state.tabs[clientId] = [...new Set([id, ...(state.tabs[clientId] ?? [])])];
  return storeState();
}

export async function forgetUnusedVersions(): Promise<void> {
  const pinned = Object.keys(state.tabs);
  const open = await worker.clients.matchAll({ includeUncontrolled: true });
  for (const id of pinned) if (!open.some((client) => client.id === id)) delete state.tabs[id];
  const used = versionsOf(state.latest, state.saved, ...Object.values(state.tabs).flat());
  state.versions = Object.fromEntries(used.map((version) => [version.id, version]));
  await storeState();
}

async function uninstall(): Promise<void> {
  state = { versions: {}, tabs: {} };
  await Promise.allSettled([caches.delete(cacheName), worker.registration.unregister()]);
}

/** Asks what is deployed, which usually costs one "304 Not Modified". */
export async function checkServer(): Promise<Server> {
  try {
    const response = await fetch(root + settings.fileList, {
      cache: "no-cache",
      redirect: "manual",
      signal: AbortSignal.timeout(GIVE_UP_MS),
    });
    await loadState();
    if (response.status >= 500 || response.status === 429) return "unreachable";
    if (response.status === 404 || response.status === 410) await uninstall();
    if (!response.ok) return "other";
    const version: Version = await response.json();
    if (!version.precache) return "other";
    state.versions[version.id] = version;
    if (state.latest !== version.id) {
      state.latest = version.id;
      await storeState();
    }
    return "course";
  } catch (error) {
    // Some servers answer every address with a page of their own.
    return error instanceof SyntaxError ? "other" : "unreachable";
  }
}

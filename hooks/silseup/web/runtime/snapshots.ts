import { downloadUrl } from "./assets";
import { STARTUP_ASSETS } from "./messages";

/**
 * Where this build's image of a freshly started Python is kept on the device, if anywhere.
 * Starting from it skips Python's own start-up. It is only a cache: any failure means "none".
 */
function place(): { cache: string; key: string } | undefined {
  const course = downloadUrl("course");
  if (!course || !isSecureContext) return undefined;
  const build = STARTUP_ASSETS.map((name) => downloadUrl(name)?.split("/").at(-1));
  return { cache: `silseup-snapshot ${new URL(".", course)}`, key: `${course}?${build.join("&")}` };
}

export interface SnapshotLookup {
  snapshot?: ArrayBuffer;
  /** There is none, and one could be kept. */
  wanted: boolean;
}

export async function findSnapshot(): Promise<SnapshotLookup> {
  const found = place();
  if (!found) return { wanted: false };
  try {
    const response = await caches.match(found.key, { cacheName: found.cache });
    return { snapshot: await response?.arrayBuffer(), wanted: !response };
  } catch {
    return { wanted: false };
  }
}

/** Replaces whatever this course had kept, so that old builds do not pile up. */
export async function replaceSnapshot(snapshot: ArrayBuffer | undefined): Promise<void> {
  const found = place();
  if (!found) return;
  try {
    await caches.delete(found.cache);
    if (snapshot) await (await caches.open(found.cache)).put(found.key, new Response(snapshot));
  } catch {
    // Storage is blocked or full, and the next start is an ordinary one.
  }
}

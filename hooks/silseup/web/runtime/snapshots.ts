import { downloadUrl } from "./assets";
import { type Snapshot, type SnapshotLookup, STARTUP_ASSETS } from "./messages";
import { readSnapshot, type SnapshotLocation, writeSnapshot } from "./snapshot-cache";

/**
 * Where this build's image of a freshly started Python is kept on the device, if anywhere.
 * Starting from it skips Python's own start-up. It is only a cache: any failure means "none".
 */
function cacheLocation(): SnapshotLocation | undefined {
  const course = downloadUrl("course");
  if (!course || !isSecureContext) return undefined;
  const build = STARTUP_ASSETS.map((name) => downloadUrl(name)?.split("/").at(-1));
  return { cache: `silseup-snapshot ${new URL(".", course)}`, key: `${course}?${build.join("&")}` };
}

/** Where a snapshot was last written for this build. Unlike the cache, this answers at once. */
export function likelySnapshot(): SnapshotLocation | undefined {
  const found = cacheLocation();
  try {
    return found && localStorage.getItem(found.cache) === found.key ? found : undefined;
  } catch {
    return undefined;
  }
}

export async function findSnapshot(): Promise<SnapshotLookup> {
  const found = cacheLocation();
  if (!found) return { wanted: false };
  try {
    // In WebKit, a `data:` worker cannot read a Blob.
    const snapshot = await readSnapshot(found, "arrayBuffer");
    return snapshot ? { snapshot, wanted: false } : { wanted: true };
  } catch {
    return { wanted: false };
  }
}

/** Replaces whatever this course had kept, so that old builds do not pile up. */
export async function replaceSnapshot(snapshot: Snapshot | undefined): Promise<void> {
  const found = cacheLocation();
  if (!found) return;
  try {
    await caches.delete(found.cache);
    if (!snapshot) return localStorage.removeItem(found.cache);
    await writeSnapshot(found, snapshot);
    localStorage.setItem(found.cache, found.key);
  } catch {
    // Storage is blocked or full, and the next start is an ordinary one.
  }
}

import { BROTLI_ASSETS, type Snapshot } from "./messages";

export interface SnapshotLocation {
  cache: string;
  key: string;
}

const PARTS = ["memory", "python-worker", ...BROTLI_ASSETS] as const;

export async function readSnapshot(
  { cache, key }: SnapshotLocation,
  as: "blob" | "arrayBuffer",
): Promise<Snapshot | undefined> {
  const read = async (part: string) => {
    const response = await caches.match(`${key}&${part}`, { cacheName: cache });
    return [part, await response?.[as]()];
  };
  const parts = await Promise.all(PARTS.map(read));
  return parts.every(([, content]) => content) ? Object.fromEntries(parts) : undefined;
}

export async function writeSnapshot(location: SnapshotLocation, snapshot: Snapshot): Promise<void> {
  const cache = await caches.open(location.cache);
  for (const part of PARTS)
    await cache.put(`${location.key}&${part}`, new Response(snapshot[part]));
}

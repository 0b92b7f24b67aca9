// Stands in the head of a hosted page, and starts Python while the styles load. The page's own
// script would have to wait its turn behind the first layout. Failures are left for it to meet.
import { downloadUrl } from "./runtime/assets";
import { missingFeature } from "./runtime/features";
import type { EarlyWorker, HeadStart } from "./runtime/head-start";
import type { SnapshotLocation } from "./runtime/snapshot-cache";
import { likelySnapshot } from "./runtime/snapshots";

/** The script of runtime/resume.ts, put here by bundle-web.mjs. */
declare const RESUME_SCRIPT: string;

function resume(location: SnapshotLocation): Promise<EarlyWorker | undefined> {
  return new Promise<EarlyWorker>((resolve, reject) => {
    // A `data:` worker could not open this site's caches.
    const script = new Blob([RESUME_SCRIPT], { type: "text/javascript" });
    const name = JSON.stringify(location);
    const worker = new Worker(URL.createObjectURL(script), { type: "module", name });
    const events: Event[] = [];
    worker.onmessage = worker.onerror = (first: Event) => {
      if (!(first as MessageEvent).data) return reject(worker.terminate());
      worker.onmessage = worker.onerror = (event: Event) => events.push(event);
      resolve({ worker, events });
    };
  }).catch(() => undefined);
}

/** One file only, so that the page's own files keep most of the link. */
function startDownload(url = downloadUrl("python-wasm") ?? ""): HeadStart["download"] {
  const request = new AbortController();
  const response = fetch(url, { signal: request.signal, priority: "low" });
  response.catch(() => "Whoever takes it over reports it.");
  return { url, response, request };
}

if (!missingFeature()) {
  const kept = likelySnapshot();
  globalThis.silseupHeadStart = kept ? { worker: resume(kept) } : { download: startDownload() };
}

// A worker that starts Python from the snapshot with no help from the page, which is busy with its
// first layout. Its first message says whether it could.
import type { ToWorker } from "./messages";
import { readSnapshot, type SnapshotLocation } from "./snapshot-cache";

async function resume(location: SnapshotLocation): Promise<boolean> {
  const snapshot = await readSnapshot(location, "blob");
  if (!snapshot) return false;
  const script = new Blob([snapshot["python-worker"]], { type: "text/javascript" });
  await import(URL.createObjectURL(script));
  const data: ToWorker = { kind: "boot", snapshot, wanted: false };
  dispatchEvent(new MessageEvent("message", { data }));
  return true;
}

// The location is the worker's name, since a message would wait until the page is idle.
resume(JSON.parse(self.name)).then(
  (could) => postMessage(could),
  () => postMessage(false),
);

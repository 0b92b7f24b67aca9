/** "data-saver" keeps only what is used. "failed" is full storage, or files that never match. */
export type SaveStatus = "saving" | "saved" | "data-saver" | "failed";

/** Asks the service worker to download the rest of the course. */
export interface SaveRequest {
  kind: "silseup:save";
  saveData: boolean;
}

export type FromServiceWorker =
  { kind: "silseup:status"; status: SaveStatus } | { kind: "silseup:not-saved" };

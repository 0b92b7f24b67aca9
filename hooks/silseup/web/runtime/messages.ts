import type { SnapshotLookup } from "./snapshots";
import type { Bytes } from "./unpack";

/** What the worker needs before its first call. */
export const STARTUP_ASSETS = [
  "python-brotli",
  "python-wasm",
  "python-glue",
  "python-startup",
  "course",
] as const;

export interface CallRequest {
  kind: "call";
  target: string;
  argumentsJson: string;
  assets: string[];
  bytes: Uint8Array | undefined;
}

export type ToWorker =
  | ({ kind: "boot" } & SnapshotLookup)
  | { kind: "asset"; asset: string; chunk: Bytes | undefined }
  | CallRequest;

/** The outcome of a call, as dispatcher.py writes it. */
export type Outcome =
  | { kind: "result"; value: unknown }
  | { kind: "exception"; traceback: string }
  | { kind: "needs-stdlib" };

export type FromWorker =
  | Outcome
  | { kind: "ready" }
  | { kind: "snapshot"; snapshot: ArrayBuffer }
  | { kind: "progress"; value: unknown }
  | { kind: "corrupt"; asset: string }
  | { kind: "crashed"; reason: string };

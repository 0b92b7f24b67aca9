import type { Bytes } from "./unpack";

/** These hold Brotli inside their gzip, which then only adds the checksum. */
export const BROTLI_ASSETS = ["python-wasm", "python-glue", "python-startup"] as const;
export type BrotliAsset = (typeof BROTLI_ASSETS)[number];

export const isPackage = (asset: string) => asset.startsWith("package-");

/** What the worker needs first, unless it has a snapshot. */
export const ENGINE_ASSETS = ["python-wasm", "python-brotli", "python-glue"] as const;
export const STARTUP_ASSETS = [
  "python-worker",
  ...ENGINE_ASSETS,
  "python-startup",
  "course",
] as const;

/** Python's memory, and the runtime's assets unpacked. */
export type Snapshot = Record<"memory" | "python-worker" | BrotliAsset, Blob | ArrayBuffer>;

export interface SnapshotLookup {
  snapshot?: Snapshot;
  /** There is none, and one could be kept. */
  wanted: boolean;
}

export interface CallRequest {
  kind: "call";
  target: string;
  argumentsJson: string;
  assets: string[];
  code: string;
  bytes: Uint8Array | Blob | undefined;
}

export type ToWorker =
  | ({ kind: "boot" } & SnapshotLookup)
  | { kind: "asset"; asset: string; chunk: Bytes | undefined }
  | CallRequest;

/** The reply to a call, as dispatcher.py writes it. */
export type CallReply =
  | { kind: "result"; value: unknown }
  | { kind: "exception"; traceback: string }
  | { kind: "needs"; assets: string[] };

export type FromWorker =
  | (CallReply & { memoryBytes: number })
  | { kind: "ready" }
  | { kind: "started" }
  | { kind: "unpacking" }
  | { kind: "snapshot"; parts: Omit<Snapshot, "python-worker"> | undefined }
  | { kind: "progress"; value: unknown }
  | { kind: "corrupt"; asset: string }
  | { kind: "unsupported"; reason: string }
  | { kind: "crashed"; reason: string };

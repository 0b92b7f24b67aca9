import { takeHeadStart } from "./head-start";
import type { Bytes } from "./unpack";
import { Watchdog } from "./watchdog";

const STALL_SECONDS = 15;
/** About what a good link carries while a new request is on its way. */
const LAST_BYTES = 128_000;
const activeDownloads = new Set<Watchdog>();

/** The file did not arrive, which casts no doubt on the files that did. */
export class DownloadError extends Error {}

/** The server no longer has the file, as after a new deploy under an open page. */
export class Outdated extends DownloadError {}

/** The bytes at `url` as they arrive. The stream fails if the link falls silent. */
export function download(
  url: string,
  options: RequestInit,
  onNearEnd: () => void,
): ReadableStream<Bytes> {
  return new ReadableStream({
    start(output) {
      const begun = globalThis.silseupHeadStart?.download?.url === url;
      const early = begun ? takeHeadStart("download") : undefined;
      const request = early?.request ?? new AbortController();
      const watchdog = new Watchdog(STALL_SECONDS, () => request.abort());
      activeDownloads.add(watchdog);
      receive(
        early?.response ?? fetch(url, { ...options, signal: request.signal }),
        output,
        onNearEnd,
      )
        .catch((error) =>
          output.error(error instanceof Outdated ? error : new DownloadError(error)),
        )
        .finally(() => {
          watchdog.cancel();
          activeDownloads.delete(watchdog);
        });
    },
  });
}

async function receive(
  fetching: Promise<Response>,
  output: ReadableStreamDefaultController<Bytes>,
  onNearEnd: () => void,
): Promise<void> {
  const response = await fetching;
  const { url } = response;
  if (response.status === 404) throw new Outdated(`${url} is gone`);
  if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
  let left = Number(response.headers.get("Content-Length") ?? Infinity);
  const reader = response.body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    // On a slow link one file may wait for the others, which is not a stall.
    for (const watchdog of activeDownloads) watchdog.feed();
    left -= part.value.length;
    if (left < LAST_BYTES) onNearEnd();
    output.enqueue(part.value);
  }
  output.close();
}

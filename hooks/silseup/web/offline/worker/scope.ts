/** `site/offline.py` replaces this name with the course's settings. */
declare const SILSEUP_WORKER: { fileList: string; downloads: string[]; offlinePage: string };

export const settings = SILSEUP_WORKER;
export const worker = self as unknown as ServiceWorkerGlobalScope;
export const root = worker.registration.scope;
/** Courses on one origin share its caches, so each touches only the one with its own address. */
export const cacheName = `silseup-offline ${root}`;

export function sleep(milliseconds: number): Promise<undefined> {
  return new Promise((wake) => setTimeout(wake, milliseconds));
}

/** Undefined if the work fails or takes longer. It is not cancelled. */
export function within<Result>(milliseconds: number, work: Promise<Result>) {
  return Promise.race([work.catch(() => undefined), sleep(milliseconds)]);
}

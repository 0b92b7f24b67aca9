// The page's side of offline use. Every page loads it, so the rest is in worker/.
import { meta } from "../dom";
import { t } from "../language";
import { warn } from "../notice";
import { downloadSavedFiles } from "./download-links";
import type { FromServiceWorker, SaveRequest } from "./messages";

const STARTING = "[data-lab][data-state=preview], [data-python=loading]";
const CHECK_MS = 500;
/** Browsers end a worker that hears nothing for half a minute, even while it downloads. */
const REPEAT_MS = 20_000;

async function register(script: URL): Promise<void> {
  const { serviceWorker } = navigator;
  const { dataset } = document.documentElement;
  const scope = new URL(".", script).href;
  const earlier = await serviceWorker.getRegistration(scope);
  // The author's own service worker stays.
  if (earlier?.scope === scope && earlier.active && earlier.active.scriptURL !== script.href)
    return;
  const registration = await serviceWorker.register(script);

  function ask(): void {
    const { connection } = navigator as { connection?: { saveData: boolean } };
    const request: SaveRequest = { kind: "silseup:save", saveData: Boolean(connection?.saveData) };
    registration.active?.postMessage(request);
  }

  registration.installing?.addEventListener("statechange", ask);
  addEventListener("online", ask);
  setInterval(() => (dataset.offline ?? "saving") === "saving" && ask(), REPEAT_MS);
  ask();
}

function showStatus(status: string): void {
  document.documentElement.dataset.offline = status;
  dispatchEvent(new Event("silseup:offline"));
}

function receive({ data }: MessageEvent<FromServiceWorker>): void {
  if (data?.kind === "silseup:status") showStatus(data.status);
  if (data?.kind !== "silseup:not-saved" || document.hidden) return;
  warn(t("offline.not_saved"));
  const notice = document.querySelector(".notice.floating");
  // It may cover the retry button, and a retry that fails brings it back.
  for (const type of ["silseup:page", "click"]) {
    addEventListener(type, () => notice?.remove(), { once: true });
  }
}

/** Registers the service worker once that takes nothing from the open page's Python. */
export function enableOffline(): void {
  if (!meta("service-worker")) return;
  const script = new URL(meta("service-worker"), document.baseURI);
  try {
    navigator.serviceWorker.addEventListener("message", receive);
  } catch {
    // Plain HTTP, a private window or blocked storage.
    return void showStatus("failed");
  }
  downloadSavedFiles(script);
  let idleChecks = 0;
  const waiting = setInterval(() => {
    const isIdle = document.readyState === "complete" && !document.querySelector(STARTING);
    idleChecks = isIdle ? idleChecks + 1 : 0;
    // Python stores its snapshot just after a lab goes live.
    if (idleChecks < 2) return;
    clearInterval(waiting);
    register(script).catch(() => showStatus("failed"));
  }, CHECK_MS);
}

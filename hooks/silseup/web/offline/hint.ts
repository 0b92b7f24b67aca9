import { meta, part } from "../dom";
import { t } from "../language";
import type { Host } from "../study/host";
import type { SaveStatus } from "./messages";

function texts(status: SaveStatus): [summary: string, detail: string] {
  if (status === "saved") return [t("offline.saved"), t("offline.large_files")];
  if (status === "saving") return [t("offline.saving"), t("offline.large_files")];
  if (status === "data-saver") return [t("offline.data_saver"), t("offline.data_saver_detail")];
  return [t("offline.failed"), t("offline.failed_detail")];
}

/** Says whether the course is ready for use without a network, and how to install it. */
export function showOfflineHint({ block, signal }: Host): void {
  if (!meta("service-worker")) return;
  const hint = document.createElement("details");
  hint.className = "explanation screen-only";
  hint.toggleAttribute("data-offline-hint", true);
  const add = (tag: string, textContent = "") =>
    hint.appendChild(Object.assign(document.createElement(tag), { textContent }));
  const [summary, detail] = [add("summary"), add("p")];
  if (!matchMedia("(display-mode: standalone)").matches) add("p", t("offline.install"));
  add("p", t("offline.install_ios"));

  function show(): void {
    const status = (document.documentElement.dataset.offline ?? "saving") as SaveStatus;
    [summary.textContent, detail.textContent] = texts(status);
  }

  addEventListener("silseup:offline", show, { signal });
  show();
  part(block, "[data-message]").after(hint);
}

import { delegate, part } from "../dom";
import { showOfflineHint } from "../offline/hint";
import { mountClassTable } from "../study/class-table";
import { mountExam } from "../study/exam";
import { type Host, topicBoxes } from "../study/host";
import { mountPractice } from "../study/practice";
import { mountProgress } from "../study/progress";
import { mountWorksheets } from "../study/worksheets";

const BLOCKS: Record<string, (host: Host) => void> = {
  practice: mountPractice,
  exam: mountExam,
  worksheets: mountWorksheets,
  class: mountClassTable,
  progress: mountProgress,
};

export function mount(host: Host): void {
  const { block } = host;
  delegate(block, "click", "[data-action=print]", () => print());
  delegate(block, "click", "[data-action=all], [data-action=none]", (button) => {
    for (const box of topicBoxes(block)) box.checked = button.dataset.action === "all";
    part(block, "[data-setup]").dispatchEvent(new Event("change"));
  });
  BLOCKS[block.dataset.study ?? ""]?.(host);
  if (block.dataset.study === "progress") showOfflineHint(host);
  block.toggleAttribute("data-ready", true);
}

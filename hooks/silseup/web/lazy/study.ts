import { delegate, part } from "../dom";
import { mountExam } from "../progress/exam";
import { type Host, topicBoxes } from "../progress/host";
import { mountPractice } from "../progress/practice";
import { mountReport } from "../progress/report";
import { mountWorksheets } from "../progress/worksheets";

const BLOCKS: Record<string, (host: Host) => void> = {
  practice: mountPractice,
  exam: mountExam,
  worksheets: mountWorksheets,
  progress: mountReport,
};

export function mount(host: Host): void {
  const { block } = host;
  delegate(block, "click", "[data-action=print]", () => print());
  delegate(block, "click", "[data-action=all], [data-action=none]", (button) => {
    for (const box of topicBoxes(block)) box.checked = button.dataset.action === "all";
    part(block, "[data-setup]").dispatchEvent(new Event("change"));
  });
  BLOCKS[block.dataset.study ?? ""]?.(host);
  block.toggleAttribute("data-ready", true);
}

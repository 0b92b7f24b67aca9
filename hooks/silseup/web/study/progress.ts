import { delegate, morph, part, parts } from "../dom";
import { t } from "../language";
import { mountHandIn } from "./hand-in";
import { askWithRecords, clock, EXPORTED, type Host, outline, tell } from "./host";
import { wireTransfer } from "./transfer";

const LEARNER = "learner:name";

export function mountProgress(host: Host): void {
  const { block, store } = host;
  const boxes = parts<HTMLInputElement>(block, "[data-learner]");
  const fieldOf = (box: HTMLElement) => box.dataset.learner ?? "";
  let drawing = false;

  function showLearner(): void {
    const learner = store.read<Record<string, string>>(LEARNER);
    for (const box of boxes) {
      const text = learner?.[fieldOf(box)] ?? "";
      // Setting the value would end a syllable that is being composed.
      if (box.value !== text) box.value = text;
    }
  }

  async function draw(): Promise<void> {
    if (drawing) return;
    drawing = true;
    const reply = await askWithRecords(host, "report:draw", {
      outline: outline(block),
      practice: block.querySelector("[data-practice] a")?.getAttribute("href") ?? null,
      ...clock(),
    });
    drawing = false;
    if (reply.view) morph(part(block, "[data-stage]"), reply.view);
    else tell(host, reply);
  }

  for (const box of boxes) {
    const save = () => store.update<object>(LEARNER, { [fieldOf(box)]: box.value });
    box.addEventListener("input", save);
    // The learner may have begun to type before this script ran.
    if (box.value) save();
  }
  delegate(
    block,
    "click",
    "[data-action=reset]",
    () => confirm(t("record.reset_question")) && store.clear(),
  );
  wireTransfer(host);
  mountHandIn(host);
  store.onChange(showLearner, host.signal);
  // Drawing reads every attempt, which is too much work for each key of a name.
  store.onChange(draw, host.signal, (key) => key !== LEARNER && key !== EXPORTED);
  showLearner();
  void draw();
}

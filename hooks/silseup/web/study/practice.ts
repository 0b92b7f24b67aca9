import { newSeed } from "../browser";
import { delegate, part } from "../dom";
import { t } from "../language";
import { readAddress, writeAddress } from "./address";
import { ask, chosenTopics, type Host, isAttempt, outline, tell, topicBoxes } from "./host";

/** Lets a verdict be painted before the next question is chosen. */
const PAUSE_MS = 100;
/** A question that was chosen ahead is not kept for long, since reviews fall due meanwhile. */
const FRESH_MS = 600_000;

/** What the learner asks for is kept in the address alone, so the next visit starts afresh. */
export function mountPractice(host: Host): void {
  const { block, store } = host;
  const stage = part(block, "[data-stage]");
  const shown: string[] = [];
  let turn = new AbortController();
  let settings = "";
  let pause = 0;
  let ahead: { situation: string; reply: ReturnType<typeof choose> } | undefined;
  const askedTopics = () => readAddress().get("topics")?.split(",") ?? null;
  const situation = () =>
    [store.revision, shown.length, readAddress(), Math.floor(Date.now() / FRESH_MS)].join();

  function choose() {
    return ask<{ drill: string; topics: string[] }>(host, "practice:next_question", {
      outline: outline(block),
      records: store.all(),
      topics: askedTopics(),
      shown,
      slip: readAddress().get("slip") ?? "",
      seed: newSeed(),
      now: Date.now(),
    });
  }

  /** Choosing goes through every attempt, so it is done while the learner reads the feedback. */
  function chooseAhead(): void {
    if (host.signal.aborted || ahead?.situation === situation()) return;
    ahead = { situation: situation(), reply: choose() };
  }

  function showScope(topics: string[], isChosen: boolean): void {
    for (const box of topicBoxes(block)) box.checked = topics.includes(box.value);
    const [count, total] = [chosenTopics(block).length, topicBoxes(block).length];
    part(block, "[data-chosen]").textContent = isChosen
      ? t("practice.chosen_count", { count, total })
      : t("practice.studied_count", { count, total });
    part(block, "[data-automatic]").hidden = !isChosen;
  }

  async function advance(): Promise<HTMLElement | undefined> {
    turn.abort();
    turn = new AbortController();
    const { signal } = turn;
    settings = String(readAddress());
    const topics = askedTopics();
    if (topics) showScope(topics, true);
    const chosen = ahead?.situation === situation() ? ahead.reply : choose();
    ahead = undefined;
    clearTimeout(pause);
    const reply = await chosen;
    if (signal.aborted) return;
    tell(host, reply);
    stage.innerHTML = reply.view ?? "";
    if (!reply.drill) return;
    showScope(reply.topics ?? [], Boolean(topics));
    shown.push(reply.drill);
    const quiz = part(stage, "[data-quiz]");
    host.mountQuiz(quiz, signal);
    return quiz;
  }

  part(block, "[data-setup]").addEventListener("change", () => {
    writeAddress({ topics: chosenTopics(block).join(",") });
    void advance();
  });
  delegate(block, "click", "[data-action=automatic]", async () => {
    writeAddress({});
    (await advance())?.focus();
  });
  delegate(stage, "click", "[data-next]", async () => (await advance())?.focus());
  const followAddress = () => String(readAddress()) === settings || advance();
  addEventListener("hashchange", followAddress, { signal: host.signal });
  host.signal.addEventListener("abort", () => turn.abort());
  const afterAnswer = () => {
    pause = setTimeout(chooseAhead, PAUSE_MS);
  };
  store.onChange(afterAnswer, host.signal, isAttempt);
  store.onReset(advance, host.signal);
  void advance();
}

import { newSeed } from "../browser";
import { delegate, part, parts } from "../dom";
import { t } from "../language";
import { python } from "../runtime/python";
import { store } from "../study/store";
import { unpackBase64 } from "./packing";
import { showPythonStatus } from "./status";
import { reportError } from "./traceback";

interface Graded {
  verdict: "correct" | "wrong" | "invalid";
  feedback: string;
  attempt: object;
}

interface QuizRecord {
  response: string[];
  verdict: string;
}

const QUIZZES = "silseup.browser.quizzes";
/** In place of a verdict, so that an answer given before Python is ready outlasts a reload. */
const WAITING = "waiting";
/** Where the feedback of a written option belongs. */
const NOTE_MARK = /<!--note (\d+)-->/g;
const REVEALED = { verdict: "revealed" };

/** What Python's grader said at build time of each way to answer a choice question. */
function verdictFinder(quiz: HTMLElement, notes: string[]) {
  const packed = quiz.querySelector<HTMLElement>("[data-verdicts]")?.dataset.verdicts;
  const unpacked = packed ? unpackBase64<Graded>(packed).catch(console.warn) : undefined;
  return async (response: string[]): Promise<Graded | undefined> => {
    const graded = (await unpacked)?.(response);
    const note = (mark: string, index: string) => notes[Number(index)] ?? mark;
    return graded && { ...graded, feedback: graded.feedback.replace(NOTE_MARK, note) };
  };
}

export function mountQuiz(quiz: HTMLElement, signal: AbortSignal): void {
  const spec = JSON.parse(quiz.dataset.spec ?? "{}");
  const notes = parts(quiz, "[data-note]").map((note) => note.innerHTML);
  const status = () => part(quiz, "[role=status]");
  const response = () =>
    new FormData(quiz as HTMLFormElement).getAll("answer").map(String).filter(Boolean);
  const { stamp } = quiz.dataset;
  const key = `quiz:${quiz.dataset.quiz}`;
  let findVerdict = verdictFinder(quiz, notes);
  let submitted: string | undefined;
  let isGrading = false;
  let sawSolution = false;
  /** The saved answer that the form shows. */
  let restored = "[]";

  /** Only a question's first attempt is kept. */
  function keepAttempt(attempt: object): void {
    const name = quiz.dataset.quiz;
    const source = quiz.dataset.source ?? (stamp ? "quiz" : "drill");
    const question = stamp ? `quiz.${name}:${stamp}` : `${name}:${spec.seed}`;
    store.add(`attempt:${question}`, { ...attempt, source });
  }

  function keepAnswer(verdict: string): void {
    if (!stamp) return;
    restored = JSON.stringify(response());
    store.saveTask<QuizRecord>(key, stamp, verdict === "correct", {
      verdict,
      response: response(),
    });
  }

  /** Shows the answer saved earlier or in another tab, unless the learner has begun a new one. */
  function restore(): void {
    const record = store.read<QuizRecord>(key);
    const saved = record?.stamp === stamp ? record : undefined;
    const answer = saved?.response ?? [];
    if (JSON.stringify(answer) === restored || JSON.stringify(response()) !== restored) return;
    for (const box of parts<HTMLInputElement>(quiz, "[name=answer]")) {
      if (box.type === "text") box.value = answer[0] ?? "";
      else box.checked = answer.includes(box.value);
    }
    restored = JSON.stringify(response());
    withdraw();
    if (saved?.verdict === WAITING) grade().catch(apologise);
    if (!saved?.verdict || saved.verdict === WAITING) return;
    quiz.dataset.verdict = saved.verdict;
    status().textContent =
      saved.verdict === "correct" ? t("quiz.was_correct") : t("quiz.was_wrong");
  }

  function askPython(): Promise<Graded> {
    if (python.state !== "ready") {
      status().textContent = t("quiz.waiting");
      keepAnswer(WAITING);
    }
    return python.call<Graded>(`${QUIZZES}:grade`, { spec, response: response(), notes });
  }

  async function grade(): Promise<void> {
    const answer = JSON.stringify(response());
    // An input method sends Enter twice: once to finish the syllable, and once to submit.
    if (answer === submitted) return;
    submitted = answer;
    isGrading = true;
    if (sawSolution) keepAttempt(REVEALED);
    const known = await findVerdict(response());
    if (answer !== submitted) return;
    const graded = known ?? (await askPython());
    if (answer !== submitted) return;
    isGrading = false;
    if (graded.verdict !== "invalid") {
      keepAttempt(graded.attempt);
      keepAnswer(graded.verdict);
    } else if (store.read<QuizRecord>(key)?.verdict === WAITING) {
      keepAnswer("");
    }
    quiz.dataset.verdict = graded.verdict;
    status().innerHTML = graded.feedback;
  }

  function withdraw(): void {
    submitted = undefined;
    isGrading = false;
    delete quiz.dataset.verdict;
    status().replaceChildren();
  }

  async function drawAnother(): Promise<void> {
    const seed = newSeed();
    const body = await python.call<string>(`${QUIZZES}:draw`, { drill: spec.drill, seed });
    withdraw();
    spec.seed = seed;
    quiz.dataset.spec = JSON.stringify(spec);
    sawSolution = false;
    part(quiz, ".quiz-body").innerHTML = body;
    findVerdict = verdictFinder(quiz, notes);
    part(quiz, "input").focus();
  }

  function apologise(error: unknown): void {
    withdraw();
    status().textContent = t("quiz.failed");
    reportError(quiz, error);
  }

  quiz.addEventListener("submit", (event) => {
    event.preventDefault();
    grade().catch(apologise);
  });
  quiz.addEventListener("input", () => JSON.stringify(response()) === submitted || withdraw());
  delegate(quiz, "click", "[data-another]", () => drawAnother().catch(apologise));
  delegate(quiz, "click", ".explanation > summary", () => {
    sawSolution = true;
    // An answer that is waiting for Python was given first, and still counts.
    if (!isGrading) keepAttempt(REVEALED);
  });
  showPythonStatus(quiz, signal);
  if (stamp) {
    restore();
    store.onChange(restore, signal);
  }
}

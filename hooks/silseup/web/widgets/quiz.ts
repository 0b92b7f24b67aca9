import { delegate, part, parts } from "../dom";
import { python } from "../runtime/python";
import { showPythonStatus } from "./status";

interface Graded {
  verdict: "correct" | "wrong" | "invalid";
  feedback: string;
  slip: string | null;
}

const GRADING = "silseup.kit.grading";

export function mountQuiz(quiz: HTMLElement, signal: AbortSignal): void {
  const spec = JSON.parse(quiz.dataset.spec ?? "{}");
  const notes = parts(quiz, "[data-note]").map((note) => note.innerHTML);
  const status = () => part(quiz, "[role=status]");
  const response = () => new FormData(quiz as HTMLFormElement).getAll("answer");
  let submitted: string | undefined;

  async function grade(): Promise<void> {
    const answer = JSON.stringify(response());
    // An input method sends Enter twice: once to finish the syllable, and once to submit.
    if (answer === submitted) return;
    submitted = answer;
    if (python.state !== "ready") status().textContent = "파이썬이 준비되면 바로 채점합니다.";
    const graded = await python.call<Graded>(`${GRADING}:grade`, {
      spec,
      response: response(),
      notes,
    });
    if (answer !== submitted) return;
    quiz.dataset.verdict = graded.verdict;
    status().innerHTML = graded.feedback;
  }

  function withdraw(): void {
    submitted = undefined;
    delete quiz.dataset.verdict;
    status().replaceChildren();
  }

  async function drawAnother(): Promise<void> {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const body = await python.call<string>(`${GRADING}:draw`, { drill: spec.drill, seed });
    withdraw();
    spec.seed = seed;
    part(quiz, ".quiz-body").innerHTML = body;
    part(quiz, "input").focus();
  }

  function apologise(error: unknown): void {
    withdraw();
    status().textContent = "처리하지 못했습니다. 다시 눌러 주세요.";
    console.error(error);
  }

  quiz.addEventListener("submit", (event) => {
    event.preventDefault();
    grade().catch(apologise);
  });
  quiz.addEventListener("input", () => JSON.stringify(response()) === submitted || withdraw());
  delegate(quiz, "click", "[data-another]", () => drawAnother().catch(apologise));
  showPythonStatus(quiz, signal);
}

import { holdsTooMuchMemory } from "../code/memory";
import { Python, PythonError, Stopped } from "../runtime/python";

/** For each case, so that code which is slow but keeps finishing them is never stopped. */
export const LIMIT_SECONDS = 5;
const SUBMISSION = "silseup.browser.submission";

/** An exercise, and what the worker must mount for it. */
interface Target {
  reference: string;
  assets: string[];
}

interface SubmitReply {
  verdict: "passed" | "failed" | "error";
  feedback: string;
  /** The code may have changed the worker. */
  needsRestart: boolean;
}

interface ProgressReport {
  timed?: boolean;
  call?: string;
  printed?: string;
}

export type Interruption = "stopped" | "timeout" | "crashed";

export interface ExerciseRun {
  ending: SubmitReply | Interruption;
  /** The case that ran last. */
  call: string | undefined;
  /** What the code printed as it loaded, and then in that case. */
  printed: string;
}

/** Apart from the labs' worker, so that learners' code can neither freeze nor alter them. */
export const exercisePython = new Python();

let lastRun: Promise<unknown> = Promise.resolve();

function prepare({ reference, assets }: Target): Promise<unknown> {
  return exercisePython.call(
    `${SUBMISSION}:prepare`,
    { reference },
    { assets: ["stdlib", ...assets] },
  );
}

export function warmUp(target: Target): void {
  prepare(target).catch((error) => error instanceof Stopped || console.error(error));
}

/** Runs take turns, so that ending the worker for one cannot end another. */
export function run(target: Target, code: string, stop: AbortSignal, page: AbortSignal) {
  const turn = lastRun.then(() => runNow(target, code, stop, page));
  lastRun = turn.catch(() => "Whoever asked for that run hears of it.");
  return turn;
}

async function runNow(target: Target, code: string, stop: AbortSignal, page: AbortSignal) {
  const result: ExerciseRun = { ending: "stopped", call: undefined, printed: "" };
  if (stop.aborted || page.aborted) return result;
  let printedOnLoad: string | undefined;
  let timed = false;
  let seconds = 0;

  function onProgress(value: unknown): void {
    const progress = value as ProgressReport;
    timed = progress.timed ?? timed;
    if (progress.call !== undefined) {
      seconds = 0;
      printedOnLoad ??= result.printed;
      result.call = progress.call;
      result.printed = printedOnLoad;
    }
    result.printed += progress.printed ?? "";
  }

  const endWorker = () => exercisePython.stop();
  // Ticks are counted, not clock time, so a sleeping phone does not use the time up.
  const clock = setInterval(() => {
    if (!timed || ++seconds <= LIMIT_SECONDS) return;
    result.ending = "timeout";
    endWorker();
  }, 1000);
  stop.addEventListener("abort", endWorker);
  try {
    await prepare(target);
    const { reference, assets } = target;
    const options = { assets: ["stdlib", ...assets], code, onProgress };
    result.ending = await exercisePython.call(`${SUBMISSION}:submit`, { reference, code }, options);
  } catch (error) {
    if (error instanceof PythonError) result.ending = "crashed";
    else if (!(error instanceof Stopped)) throw error;
  } finally {
    clearInterval(clock);
    stop.removeEventListener("abort", endWorker);
  }
  const needsRestart = typeof result.ending === "string" || result.ending.needsRestart;
  if (!page.aborted && (needsRestart || holdsTooMuchMemory(exercisePython))) {
    endWorker();
    warmUp(target);
  }
  return result;
}

export function mountExercise(_exercise: HTMLElement, _signal: AbortSignal): void {}

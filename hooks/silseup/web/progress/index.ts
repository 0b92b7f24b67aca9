export function mountProgress(_page: HTMLElement, _signal: AbortSignal): void {}

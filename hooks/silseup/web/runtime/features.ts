const REQUIRED_FEATURES = ["WebAssembly", "DecompressionStream", "Worker"];

/** Something that Python needs and this browser lacks. */
export function missingFeature(): string | undefined {
  return REQUIRED_FEATURES.find((feature) => !Reflect.get(globalThis, feature));
}

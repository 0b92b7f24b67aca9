import { BrotliStreamResultCode, DecompressStream } from "brotli-dec-wasm/web";
import type { Bytes } from "./unpack";

const OUTPUT_BYTES = 1 << 18;

/** Most browsers unpack Brotli only when a server announces it, and GitHub Pages does not. */
export function unbrotli(
  decoderLoaded: Promise<unknown>,
  onStep: () => void,
): TransformStream<Bytes, Bytes> {
  let decoder: DecompressStream;
  return new TransformStream({
    async start() {
      await decoderLoaded;
      decoder = new DecompressStream();
    },
    transform(chunk, output) {
      let rest = chunk;
      for (let more = true; more; ) {
        const step = decoder.decompress(rest, OUTPUT_BYTES);
        output.enqueue(step.buf as Bytes);
        rest = rest.subarray(step.input_offset);
        more = step.code === BrotliStreamResultCode.NeedsMoreOutput;
        step.free();
        onStep();
      }
    },
    flush: () => decoder.free(),
  });
}

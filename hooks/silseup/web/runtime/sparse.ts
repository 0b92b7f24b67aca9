import type { Bytes } from "./unpack";

const BLOCK_BYTES = 1 << 16;

function isZero(block: Bytes): boolean {
  const words = new Int32Array(block.buffer, block.byteOffset, Math.floor(block.length / 4));
  for (const word of words) if (word) return false;
  return block.length % 4 === 0;
}

/**
 * The bytes without their blocks of zeros, which are two thirds of Python's memory. Those at the end
 * are dropped for good, since a new memory has them already.
 */
export function packSparse(bytes: Bytes): Blob {
  const blockAt = (start: number) => bytes.subarray(start, start + BLOCK_BYTES);
  const starts: number[] = [];
  for (let start = 0; start < bytes.length; start += BLOCK_BYTES) {
    if (!isZero(blockAt(start))) starts.push(start);
  }
  const length = Math.min((starts.at(-1) ?? 0) + BLOCK_BYTES, bytes.length);
  return new Blob([Uint32Array.of(length, starts.length, ...starts), ...starts.map(blockAt)]);
}

export async function unpackSparse(source: Blob | ArrayBuffer): Promise<Bytes> {
  const packed = source instanceof Blob ? await source.arrayBuffer() : source;
  const [length = 0, count = 0] = new Uint32Array(packed, 0, 2);
  const blocks = new Uint8Array(packed, 8 + 4 * count);
  const bytes = new Uint8Array(length);
  for (const [index, start] of new Uint32Array(packed, 8, count).entries()) {
    bytes.set(blocks.subarray(index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES), start);
  }
  return bytes;
}

// gzip and Base64, by the browser.
import type { Bytes } from "./library";

const maxBytes = 32 << 20;

export function fromBase64(text: string): Bytes {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; ++index) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export function toStandardBase64(bytes: Bytes): string {
  let binary = "";
  for (let index = 0; index < bytes.length; index += 8192)
    binary += String.fromCharCode(...bytes.subarray(index, index + 8192));
  return btoa(binary);
}

/** In the alphabet that a link can hold. */
export const toBase64 = (bytes: Bytes): string =>
  toStandardBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

const readStream = async (stream: ReadableStream): Promise<Bytes> =>
  new Uint8Array(await new Response(stream).arrayBuffer());

export const deflate = (text: string): Promise<Bytes> =>
  readStream(new Blob([text]).stream().pipeThrough(new CompressionStream("gzip")));

/** Rejects data that is cut short, changed or followed by more, or that unpacks to too much. */
export async function inflate(packed: Bytes): Promise<Bytes> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > maxBytes) throw new RangeError("too large");
      controller.enqueue(chunk);
    },
  });
  const bytes = await readStream(
    new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit),
  );
  // gzip ends with the unpacked size. Some browsers do not check that, so it is done here.
  if (new DataView(packed.buffer).getUint32(packed.length - 4, true) !== size)
    throw new RangeError("damaged");
  return bytes;
}

import type { Raster } from "../raster.ts";

interface PngCodec {
  encode(pixels: Uint8Array, options: Omit<Raster, "pixels"> & { level: number }): Uint8Array;
}

const FASTEST = 1;

/** A PNG file of the raster. The same pixels always give the same bytes. */
export async function encodePng({ width, height, channels, pixels }: Raster): Promise<Uint8Array> {
  // The codec is used directly because `Image.encode` stamps each file with the time.
  const codec = (await import("imagescript/png")).default as unknown as PngCodec;
  return codec.encode(pixels, { width, height, channels, level: FASTEST });
}

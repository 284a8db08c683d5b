import type sharp from "sharp";

let loaded: Promise<typeof sharp> | undefined;

/** Loads sharp on first use: a cached run never needs it. */
export function loadSharp(): Promise<typeof sharp> {
  return loaded ??= import("sharp").then(({ default: sharp }) => {
    // The runner already keeps every core busy, and reads no file twice.
    sharp.concurrency(1);
    sharp.cache(false);
    return sharp;
  });
}

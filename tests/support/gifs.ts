/** Reads animations back. */

import { loadSharp } from "../../image/codecs/load_sharp.ts";
import { rasterOf } from "../../image/codecs/resample.ts";
import { crop, toRgb } from "../../image/raster.ts";

/** Each frame of a GIF as a viewer shows it, in RGB. */
export async function framesOfGif(bytes) {
  const film = (await loadSharp())(bytes, { animated: true });
  const { pages, width, pageHeight: height } = await film.metadata();
  const all = toRgb(await rasterOf(film));
  return Array.from(
    { length: pages },
    (_, page) => crop(all, { x: 0, y: page * height, width, height }),
  );
}

/** The mean difference of two rasters of one size, in grey levels. */
export function meanDifference(a, b) {
  if (a.width !== b.width || a.height !== b.height) return Infinity;
  return a.pixels.reduce((sum, value, at) => sum + Math.abs(value - b.pixels[at]), 0) /
    a.pixels.length;
}

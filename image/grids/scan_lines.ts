/** Samples a picture for one side's search, so that the cost hardly grows with its size. */

import { createRaster, type Raster, type Rect, toRgb } from "../raster.ts";

/** `across` looks for the columns, and `down` for the rows. */
export type Axis = "across" | "down";

const MOST_LINES = 256;

/** Evenly spread lines of `box` that run along the axis, as the rows of an RGB raster. */
export function scanLines(picture: Raster, axis: Axis, box: Rect): Raster {
  const { channels, pixels } = picture;
  const [length, breadth, step, lineStep] = axis === "across"
    ? [box.width, box.height, channels, picture.width * channels]
    : [box.height, box.width, picture.width * channels, channels];
  const lines = createRaster(length, Math.min(breadth, MOST_LINES), channels);
  const origin = (box.y * picture.width + box.x) * channels;
  for (let line = 0, to = 0; line < lines.height; line++) {
    let from = origin + Math.floor((line + 0.5) * breadth / lines.height) * lineStep;
    for (let at = 0; at < length; at++, from += step) {
      for (let channel = 0; channel < channels; channel++) {
        lines.pixels[to++] = pixels[from + channel];
      }
    }
  }
  return toRgb(lines);
}

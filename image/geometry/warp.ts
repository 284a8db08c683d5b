/** Reads a raster between its pixels, and draws it through an affine map. */

import { createRaster, type Raster, type Size } from "../raster.ts";
import { type Affine, invert } from "./affine.ts";

function clamp(place: number, last: number): number {
  return place < 0 ? 0 : place > last ? last : place;
}

/** Between the value `at` and those `right` and `below` further on, by the shares `across` and `down`. */
function blend(
  pixels: Uint8Array,
  at: number,
  right: number,
  below: number,
  across: number,
  down: number,
): number {
  const upper = pixels[at] + across * (pixels[at + right] - pixels[at]);
  const lower = pixels[at + below] + across * (pixels[at + below + right] - pixels[at + below]);
  return Math.fround(upper + down * (lower - upper));
}

/**
 * Writes each channel's value at a point to `into`, by bilinear interpolation. The centre of the
 * first pixel is at (0.5, 0.5), and the outermost pixels go on for ever.
 */
export function sampleAt(source: Raster, x: number, y: number, into: Float32Array): void {
  const { width, height, channels, pixels } = source;
  const u = clamp(x - 0.5, width - 1), v = clamp(y - 0.5, height - 1);
  const column = u | 0, row = v | 0, across = u - column, down = v - row;
  const right = across > 0 ? channels : 0, below = down > 0 ? width * channels : 0;
  const at = (row * width + column) * channels;
  for (let channel = 0; channel < channels; channel++) {
    into[channel] = blend(pixels, at + channel, right, below, across, down);
  }
}

/** The usual case of {@link warp}, twice as fast: RGB, and one sample a pixel. */
function warpRgb({ width, height, pixels }: Raster, inverse: Affine, warped: Raster): Raster {
  const [a, b, c, d, e, f] = inverse, into = warped.pixels;
  for (let y = 0.5, to = 0; y < warped.height; y++) {
    for (let x = 0.5; x < warped.width; x++) {
      const u = clamp(a * x + c * y + e - 0.5, width - 1);
      const v = clamp(b * x + d * y + f - 0.5, height - 1);
      const column = u | 0, row = v | 0, across = u - column, down = v - row;
      const right = across > 0 ? 3 : 0, below = down > 0 ? 3 * width : 0;
      const at = 3 * (row * width + column);
      into[to++] = blend(pixels, at, right, below, across, down) + 0.5;
      into[to++] = blend(pixels, at + 1, right, below, across, down) + 0.5;
      into[to++] = blend(pixels, at + 2, right, below, across, down) + 0.5;
    }
  }
  return warped;
}

/** The part of the mapped source that lies within `size`. A map that shrinks takes means. */
export function warp(source: Raster, map: Affine, { width, height }: Size): Raster {
  const [a, b, c, d, e, f] = invert(map), { channels } = source;
  const samples = Math.max(1, Math.round(Math.sqrt(Math.abs(a * d - b * c))));
  const warped = createRaster(width, height, channels);
  if (samples === 1 && channels === 3) return warpRgb(source, [a, b, c, d, e, f], warped);
  const colour = new Float32Array(channels), sum = new Float32Array(channels);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      for (let sample = 0; sample < samples * samples; sample++) {
        const u = x + (sample % samples + 0.5) / samples;
        const v = y + (Math.floor(sample / samples) + 0.5) / samples;
        sampleAt(source, a * u + c * v + e, b * u + d * v + f, colour);
        for (let channel = 0; channel < channels; channel++) sum[channel] += colour[channel];
      }
      for (let channel = 0; channel < channels; channel++) {
        warped.pixels[to++] = sum[channel] / (samples * samples) + 0.5;
        sum[channel] = 0;
      }
    }
  }
  return warped;
}

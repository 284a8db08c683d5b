/**
 * Sobel's gradient and the Laplacian of a grey raster. `across` is the difference [−1 0 1] along x,
 * smoothed by [1 2 1] along y, and `down` is its transpose. The Laplacian is the sum of the four
 * neighbours less four times the pixel.
 */

import type { Raster } from "./raster.ts";

/** One value for each pixel. */
type Derivatives = Readonly<Record<"across" | "down" | "laplacian", Float32Array>>;

function before(at: number, size: number): number {
  return at > 0 ? at - 1 : Math.min(1, size - 1);
}

function after(at: number, size: number): number {
  return at < size - 1 ? at + 1 : Math.max(0, size - 2);
}

/** Beyond its border the raster is mirrored, without repeating the last pixel, as in OpenCV. */
export function derivativesOf({ width, height, pixels }: Raster): Derivatives {
  const { length } = pixels;
  const across = new Float32Array(length), down = new Float32Array(length);
  const laplacian = new Float32Array(length);
  for (let y = 0; y < height; y++) {
    const above = before(y, height) * width, below = after(y, height) * width, row = y * width;
    for (let x = 0; x < width; x++) {
      const left = before(x, width), right = after(x, width);
      const falling = pixels[below + right] - pixels[above + left];
      const rising = pixels[above + right] - pixels[below + left];
      across[row + x] = falling + rising + 2 * (pixels[row + right] - pixels[row + left]);
      down[row + x] = falling - rising + 2 * (pixels[below + x] - pixels[above + x]);
      laplacian[row + x] = pixels[above + x] + pixels[below + x] + pixels[row + left] +
        pixels[row + right] - 4 * pixels[row + x];
    }
  }
  return { across, down, laplacian };
}

import { createRaster, type Raster, type Size } from "./raster.ts";

/** A smaller raster, each pixel the mean of those that it covers. Whole numbers keep it exact. */
export function shrink(source: Raster, { width, height }: Size): Raster {
  if (width === source.width && height === source.height) return source;
  const { channels } = source;
  const small = createRaster(width, height, channels);
  const sums = new Float64Array(small.pixels.length);
  const counts = new Uint32Array(width * height);
  for (let y = 0, from = 0; y < source.height; y++) {
    const row = Math.floor(y * height / source.height) * width;
    for (let x = 0; x < source.width; x++) {
      const pixel = row + Math.floor(x * width / source.width);
      counts[pixel]++;
      for (let channel = 0; channel < channels; channel++) {
        sums[pixel * channels + channel] += source.pixels[from++];
      }
    }
  }
  sums.forEach((sum, at) => small.pixels[at] = Math.round(sum / counts[Math.floor(at / channels)]));
  return small;
}

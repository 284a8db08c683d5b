/** Lanczos enlargement, then an unsharp mask against the softness that it leaves. */

import type { Raster } from "../raster.ts";
import { MatScope, type OpenCv, rasterOf } from "./opencv.ts";
import { unsharpMask } from "./unsharp_mask.ts";

/** The `upscale` stage documents each of these. */
export interface UpscaleOptions {
  readonly factor: number;
  readonly sharpen: number;
  readonly sigma: number;
}

/** The enlarged RGB tile. */
export function upscaleTile(cv: OpenCv, tile: Raster, options: UpscaleOptions): Raster {
  const { factor, sharpen, sigma } = options;
  using scope = new MatScope(cv);
  const size = new cv.Size(tile.width * factor, tile.height * factor);
  const large = scope.make((to) => cv.resize(scope.from(tile), to, size, 0, 0, cv.INTER_LANCZOS4));
  return rasterOf(unsharpMask(cv, scope, large, { amount: sharpen, sigma }));
}

/** Smooths a tile twice without crossing edges, sharpens it, and blends it with what it was. */

import type { Raster } from "../raster.ts";
import { checkWindow } from "./check_window.ts";
import { guidedFilter } from "./guided_filter.ts";
import { MatScope, type OpenCv, rasterOf } from "./opencv.ts";
import { unsharpMask } from "./unsharp_mask.ts";

/** The `enhance` stage documents each of these. */
export interface EnhanceOptions {
  readonly diameter: number;
  readonly sigma_colour: number;
  readonly sigma_space: number;
  readonly radius: number;
  readonly eps: number;
  readonly sharpen: number;
  readonly sigma: number;
  readonly blend: number;
  readonly full_size: number;
}

/** The enhanced RGB tile. */
export function enhanceTile(cv: OpenCv, tile: Raster, options: EnhanceOptions): Raster {
  const { sigma_colour, sigma_space, eps, sharpen, sigma, blend } = options;
  const shrink = Math.min(1, Math.min(tile.width, tile.height) / options.full_size);
  const diameter = Math.max(3, Math.round(options.diameter * shrink) | 1);
  const radius = Math.max(1, Math.round(options.radius * shrink));
  checkWindow(tile, diameter, `diameter: ${options.diameter}`);
  checkWindow(tile, 2 * radius + 1, `radius: ${options.radius}`);
  using scope = new MatScope(cv);
  const plain = scope.from(tile);
  const smooth = scope.make((to) =>
    cv.bilateralFilter(plain, to, diameter, sigma_colour, sigma_space)
  );
  const guided = guidedFilter(cv, scope, smooth, { radius, eps });
  const sharp = unsharpMask(cv, scope, guided, { amount: sharpen, sigma });
  return rasterOf(scope.make((to) => cv.addWeighted(plain, 1 - blend, sharp, blend, 0, to)));
}

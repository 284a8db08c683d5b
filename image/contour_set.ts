/** The outlines found in a puzzle's tiles, and drawing them. */

import type { Grid } from "./grid.ts";
import { createRaster, type Raster, type Size } from "./raster.ts";
import { type TileSet, tileSetOf } from "./tile_set.ts";

/** The corners of a closed outline, as x, y, x, y and so on. */
export type Contour = Int32Array;

/** The outlines of each tile. The size is that of the tiles in which they were traced. */
export interface ContourSet extends Grid, Size {
  readonly contours: readonly (readonly Contour[])[];
}

function drawContour({ width, pixels }: Raster, corners: Contour): void {
  for (let at = 0; at < corners.length; at += 2) {
    const next = (at + 2) % corners.length;
    const [across, down] = [corners[next] - corners[at], corners[next + 1] - corners[at + 1]];
    const steps = Math.max(1, Math.abs(across), Math.abs(down));
    for (let step = 0; step < steps; step++) {
      const x = corners[at] + Math.round(across * step / steps);
      pixels[(corners[at + 1] + Math.round(down * step / steps)) * width + x] = 255;
    }
  }
}

/** Grey tiles with the outlines in white on black. */
export function drawContours(set: ContourSet): TileSet {
  const drawings = set.contours.map((contours) => {
    const drawing = createRaster(set.width, set.height, 1);
    for (const contour of contours) drawContour(drawing, contour);
    return drawing;
  });
  return tileSetOf(drawings, set);
}

/** The outlines found in a puzzle's tiles, and drawing them. */

import { type Contour, drawContour } from "../image/contour.ts";
import type { Size } from "../image/raster.ts";
import type { Grid } from "./grid.ts";
import { tileAt, type TileSet } from "./tile_set.ts";

/** The outlines of each tile. The size is that of the tiles in which they were traced. */
export interface ContourSet extends Grid, Size {
  readonly contours: readonly (readonly Contour[])[];
}

/** Grey tiles with the outlines in white on black. */
export function drawContours({ rows, cols, width, height, contours }: ContourSet): TileSet {
  const pixels = new Uint8Array(contours.length * width * height);
  const drawings: TileSet = { rows, cols, width, height, channels: 1, pixels };
  contours.forEach((outlines, tile) => {
    const drawing = tileAt(drawings, tile);
    for (const outline of outlines) drawContour(drawing, outline);
  });
  return drawings;
}

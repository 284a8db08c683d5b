/** Which tile lies in which cell, and the picture that this makes. */

import type { Grid } from "./grid.ts";
import { createRaster, paste, type Raster, turnRaster } from "./raster.ts";
import { tileAt, type TileSet } from "./tile_set.ts";

/** An arrangement of a puzzle's tiles. Cells count row by row from the top left. */
export interface Placement extends Grid {
  /** For each cell, the index of the input's tile that lies there, or null for a hole. */
  readonly order: readonly (number | null)[];
  /** For each cell, the clockwise quarter turns applied to its tile. */
  readonly turns: readonly number[];
}

/** A placement with no tile turned. */
export function uprightPlacement({ rows, cols }: Grid, order: Iterable<number | null>): Placement {
  return { rows, cols, order: [...order], turns: new Array(rows * cols).fill(0) };
}

/** The placement of the whole picture after one clockwise quarter turn. */
export function turnPlacement({ rows, cols, order, turns }: Placement): Placement {
  const from = order.map((_, cell) => (rows - 1 - cell % rows) * cols + Math.floor(cell / rows));
  return {
    rows: cols,
    cols: rows,
    order: from.map((cell) => order[cell]),
    turns: from.map((cell) => order[cell] === null ? 0 : (turns[cell] + 1) % 4),
  };
}

/** Draws the tiles in their cells. Holes are black, and a margin stays where it was. */
export function assemble(tiles: TileSet, { rows, cols, order, turns }: Placement): Raster {
  const { width, height, channels, backdrop } = tiles;
  const picture = backdrop
    ? { ...backdrop, pixels: new Uint8Array(backdrop.pixels) }
    : createRaster(cols * width, rows * height, channels);
  order.forEach((tile, cell) => {
    if (tile === null) return;
    const turned = turnRaster(tileAt(tiles, tile), turns[cell]);
    paste(turned, picture, cell % cols * width, Math.floor(cell / cols) * height);
  });
  return picture;
}

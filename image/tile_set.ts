/** The tiles of one puzzle, and cutting a picture into them. */

import type { Grid } from "./grid.ts";
import { type Channels, copyRect, createRaster, paste, type Raster, type Size } from "./raster.ts";
import { toRgb } from "./raster.ts";

/** Equal tiles, one after another in `pixels`. There may be fewer of them than cells. */
export interface TileSet extends Grid, Size {
  readonly channels: Channels;
  readonly pixels: Uint8Array;
  /** The whole picture with its tiles blacked out, if the grid left a margin over. */
  readonly backdrop?: Raster;
}

/** How many tiles there are. */
export function countTiles({ width, height, channels, pixels }: TileSet): number {
  return pixels.length / (width * height * channels);
}

/** One tile. It shares the set's memory. */
export function tileAt({ width, height, channels, pixels }: TileSet, index: number): Raster {
  const bytes = width * height * channels;
  return { width, height, channels, pixels: pixels.subarray(index * bytes, (index + 1) * bytes) };
}

/** Packs equal rasters into a set. */
export function tileSetOf(tiles: readonly Raster[], { rows, cols }: Grid): TileSet {
  const { width, height, channels } = tiles[0];
  const bytes = width * height * channels;
  const pixels = new Uint8Array(tiles.length * bytes);
  tiles.forEach((tile, index) => pixels.set(tile.pixels, index * bytes));
  return { rows, cols, width, height, channels, pixels };
}

/** A set of what `change` makes of each tile. */
export function mapTiles(tiles: TileSet, change: (tile: Raster, index: number) => Raster): TileSet {
  const changed = Array.from({ length: countTiles(tiles) }, (_, i) => change(tileAt(tiles, i), i));
  return tileSetOf(changed, tiles);
}

/** The tiles in RGB. */
export function tilesInRgb(tiles: TileSet): TileSet {
  return tiles.channels === 3 ? tiles : mapTiles(tiles, toRgb);
}

/** Cuts from the top left, row by row. By default tiles are as large as the grid allows. */
export function cutTiles(picture: Raster, { rows, cols }: Grid, size?: Size): TileSet {
  const width = size?.width ?? Math.floor(picture.width / cols);
  const height = size?.height ?? Math.floor(picture.height / rows);
  const { channels } = picture;
  const pixels = new Uint8Array(rows * cols * width * height * channels);
  const tiles = { rows, cols, width, height, channels, pixels };
  for (let cell = 0; cell < rows * cols; cell++) {
    const rect = { x: cell % cols * width, y: Math.floor(cell / cols) * height, width, height };
    copyRect(picture, rect, tileAt(tiles, cell), 0, 0);
  }
  if (width * cols === picture.width && height * rows === picture.height) return tiles;
  const backdrop = { ...picture, pixels: new Uint8Array(picture.pixels) };
  paste(createRaster(width * cols, height * rows, channels), backdrop, 0, 0);
  return { ...tiles, backdrop };
}

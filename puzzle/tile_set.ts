/** The tiles of one puzzle, and cutting a picture into them. */

import type { Corners } from "../image/geometry/rectify.ts";
import { moveAllWithOwn, moveWithOwn } from "../image/own_samples.ts";
import type { Channels, OwnSamples, Raster, Rect, Size } from "../image/raster.ts";
import { copyRect, createRaster, toRgb, toRgba } from "../image/raster.ts";
import { cellRect, type Cuts, evenCuts, gridOf, largestTile, tileSizeOf } from "./cuts.ts";
import type { Grid } from "./grid.ts";
import type { FoundPieces } from "./pieces/piece.ts";

/** What is done to each tile before its seams are measured. */
export interface Reduction {
  /** The pixels that are left out at each side. */
  readonly rim: number;
  /** What is left is shrunk by this whole factor. */
  readonly factor: number;
  /**
   * For each tile, the factors for red, green and blue that even a photo's light: at its top left,
   * top right, bottom left and bottom right. Default: the light is left as it is.
   */
  readonly gains?: readonly (readonly number[])[];
}

/** Equal tiles, one after another in `pixels`. Loose ones may be fewer or more than the cells. */
export interface TileSet extends Grid, Size {
  readonly channels: Channels;
  readonly pixels: Uint8Array;
  /** Set for loose tiles that came with no grid. They then stand in one row. */
  readonly shapeUnknown?: true;
  /** Loose oblong tiles that were given a clockwise quarter turn, to lie like the others. */
  readonly turned?: readonly number[];
  /** Each loose tile's true size, if one column or row has another. Here all are stretched alike. */
  readonly sizes?: readonly Size[];
  /** Where the tiles lay, if they did not fill their picture: margins, gutters, uneven cuts. */
  readonly cuts?: Cuts;
  /** That picture with its tiles blacked out. It is set whenever `cuts` is. */
  readonly backdrop?: Raster;
  /** Where the board lay in the input, if it was found or said to lie within a larger picture. */
  readonly corners?: Corners;
  /** For a board that was straightened: a copy of the input, so many times smaller. */
  readonly photo?: { readonly picture: Raster; readonly factor: number };
  /** The probability that these are the puzzle's true tiles: its board and its grid. Default: 1. */
  readonly certainty?: number;
  /** How the tiles are made ready for a seam cost. Default: it sees them as they are. */
  readonly reduction?: Reduction;
  /** For columns whose pixel rows were shuffled too: the input's row that each row now shows. */
  readonly rowOrder?: readonly number[];
  /** Set if each tile shows a piece that lay on a ground. Such tiles are square, loose and RGB. */
  readonly found?: FoundPieces;
  /** The file's 16-bit samples and colour profile. They are ignored once `pixels` change. */
  readonly own?: OwnSamples;
}

/** How many tiles there are. */
export function countTiles({ width, height, channels, pixels }: TileSet): number {
  return pixels.length / (width * height * channels);
}

/** How many ways a tile may lie: with `rotations`, by quarter turns if square, else by halves. */
export function turnsOf(
  { width, height, found }: Size & Pick<TileSet, "found">,
  rotations?: boolean,
): number {
  // Pieces that lay on a ground lay at any angle.
  return !rotations && !found ? 1 : width === height ? 4 : 2;
}

/** One tile. It shares the set's memory. */
export function tileAt({ width, height, channels, pixels }: TileSet, index: number): Raster {
  const bytes = width * height * channels;
  return { width, height, channels, pixels: pixels.subarray(index * bytes, (index + 1) * bytes) };
}

/** Each tile and then the backdrop, if there is one, with their own samples. */
export function tilesAndBackdrop(tiles: TileSet): Raster[] {
  return moveAllWithOwn([tiles], ([plane]) => [
    ...Array.from({ length: countTiles(plane) }, (_, index) => tileAt(plane, index)),
    ...plane.backdrop ? [plane.backdrop] : [],
  ]);
}

/** The rasters with the same channels: RGBA, if one of them has alpha. */
export function withSameChannels(rasters: readonly Raster[]): readonly Raster[] {
  return rasters.some(({ channels }) => channels === 4) ? rasters.map(toRgba) : rasters;
}

/** Packs equal rasters into a set. */
export function tileSetOf(tiles: readonly Raster[], { rows, cols }: Grid): TileSet {
  const { width, height, channels } = tiles[0];
  const bytes = width * height * channels;
  const pixels = new Uint8Array(tiles.length * bytes);
  tiles.forEach((tile, index) => pixels.set(tile.pixels, index * bytes));
  return { rows, cols, width, height, channels, pixels };
}

/** A set of what `change` makes of each tile, copied at once. It has no cuts and no backdrop. */
export function mapTiles(tiles: TileSet, change: (tile: Raster, index: number) => Raster): TileSet {
  const count = countTiles(tiles), first = change(tileAt(tiles, 0), 0);
  const { width, height, channels, pixels: { length } } = first;
  const pixels = new Uint8Array(count * length);
  for (let index = 0; index < count; index++) {
    pixels.set((index === 0 ? first : change(tileAt(tiles, index), index)).pixels, index * length);
  }
  const set = { rows: tiles.rows, cols: tiles.cols, width, height, channels, pixels };
  return tiles.shapeUnknown ? { ...set, shapeUnknown: true } : set;
}

export function tilesInRgb(tiles: TileSet): TileSet {
  return tiles.channels === 3 ? tiles : mapTiles(tiles, toRgb);
}

/** Cuts from the top left, row by row. By default tiles are as large as the grid allows. */
export function cutTiles(picture: Raster, grid: Grid, size?: Size): TileSet {
  return cutAlong(picture, evenCuts(grid, size ?? largestTile(picture, grid)));
}

/** Cuts another picture of the same size just as the set's own was cut. */
export function cutLike(picture: Raster, tiles: TileSet): TileSet {
  return cutAlong(picture, tiles.cuts ?? evenCuts(tiles, tiles));
}

/**
 * The tiles keep the picture's own samples. Of a cell that is larger than the smallest, the right
 * and bottom rim stays in the backdrop.
 */
export function cutAlong(picture: Raster, cuts: Cuts): TileSet {
  return moveWithOwn(picture, (plane) => cutPixels(plane, cuts));
}

function cutPixels(picture: Raster, cuts: Cuts): TileSet {
  const [{ rows, cols }, { width, height }] = [gridOf(cuts), tileSizeOf(cuts)];
  const { channels } = picture;
  const pixels = new Uint8Array(rows * cols * width * height * channels);
  const tiles = { rows, cols, width, height, channels, pixels };
  for (let cell = 0; cell < rows * cols; cell++) {
    const { x, y } = cellRect(cuts, cell);
    copyRect(picture, { x, y, width, height }, tileAt(tiles, cell), 0, 0);
  }
  if (pixels.length === picture.pixels.length) return tiles;
  return { ...tiles, cuts, backdrop: backdropOf(picture, cuts) };
}

/** The picture with its tiles black. Those are never written to, so they take no memory. */
function backdropOf(picture: Raster, cuts: Cuts): Raster {
  const { width, height } = tileSizeOf(cuts);
  const backdrop = createRaster(picture.width, picture.height, picture.channels);
  const keep = (rect: Rect): void => copyRect(picture, rect, backdrop, rect.x, rect.y);
  for (const [y, bottom] of gapsBetween(cuts.y, height, picture.height)) {
    keep({ x: 0, y, width: picture.width, height: bottom - y });
  }
  for (const [x, right] of gapsBetween(cuts.x, width, picture.width)) {
    keep({ x, y: 0, width: right - x, height: picture.height });
  }
  return backdrop;
}

/** The start and the end of each stretch of a side that no tile covers. */
function gapsBetween(starts: readonly number[], length: number, side: number): number[][] {
  return [...starts, side]
    .map((end, index) => [index === 0 ? 0 : starts[index - 1] + length, end])
    .filter(([start, end]) => start < end);
}

/** The pixels along the sides of tiles, laid out alike for every side. */

import { countTiles, type TileSet } from "../../puzzle/tile_set.ts";
import { MatrixTable } from "./tables/matrix_table.ts";
import { BOTTOM, LEFT, RIGHT, TOP } from "./tables/seam_table.ts";

/**
 * One side of each pose. `values` is indexed by pose, position, layer and channel.
 * Positions run rightwards or downwards, so facing strips line up. Layer 0 is the outermost.
 */
export interface Strips {
  readonly count: number;
  readonly length: number;
  readonly layers: number;
  readonly channels: number;
  readonly values: Uint8Array;
}

/** One layer of one strip. The steps are the bytes from one of its pixels to the next. */
interface Line {
  readonly length: number;
  readonly channels: number;
  readonly toStep: number;
  fromStep: number;
}

function copyLine(
  pixels: Uint8Array,
  from: number,
  values: Uint8Array,
  to: number,
  line: Line,
): void {
  const { channels, fromStep, toStep } = line;
  for (let left = line.length; left > 0; left--, from += fromStep, to += toStep) {
    values[to] = pixels[from];
    if (channels < 3) continue;
    values[to + 1] = pixels[from + 1];
    values[to + 2] = pixels[from + 2];
    if (channels > 3) values[to + 3] = pixels[from + 3];
  }
}

/** Reads `side` of every pose. A tile with fewer than `layers` pixels is read back and forth. */
export function readStrips(tiles: TileSet, side: number, layers: number, turns = 1): Strips {
  return copyStrips(tiles, side, { layers, turns, byLayer: false });
}

/** The same strips as tiles, in each of which the seam runs along the top. */
export function readStripTiles(tiles: TileSet, side: number, layers: number, turns = 1): TileSet {
  const { count, length, values } = copyStrips(tiles, side, { layers, turns, byLayer: true });
  const { channels } = tiles;
  return { rows: count, cols: 1, width: length, height: layers, channels, pixels: values };
}

/** With `byLayer`, the values are indexed by pose, layer, position and channel. */
function copyStrips(
  tiles: TileSet,
  side: number,
  { layers, turns, byLayer }: { layers: number; turns: number; byLayer: boolean },
): Strips {
  const { width, height, channels, pixels } = tiles;
  const count = countTiles(tiles) * turns;
  const length = side & BOTTOM ? width : height, depth = side & BOTTOM ? height : width;
  const tileBytes = width * height * channels, stripBytes = length * layers * channels;
  const values = new Uint8Array(count * stripBytes);
  // Each side of an unturned tile, walked clockwise: its first pixel, a step along, a step in.
  const firsts = [width - 1, width * height - 1, width * (height - 1), 0];
  const alongs = [width, -1, -width, 1], inwards = [-1, -width, 1, width];
  const runsClockwise = side === RIGHT || side === TOP;
  const line = { length, channels, toStep: byLayer ? channels : layers * channels, fromStep: 0 };
  const layerBytes = byLayer ? length * channels : channels;
  for (let pose = 0; pose < count; pose++) {
    const walk = (side - pose % turns * (4 / turns)) & 3, along = alongs[walk];
    const start = runsClockwise ? firsts[walk] : firsts[walk] + along * (length - 1);
    line.fromStep = (runsClockwise ? along : -along) * channels;
    for (let layer = 0; layer < layers; layer++) {
      // Repeating the last pixel would look like a blank interior, which misleads the learned cost.
      const inside = depth - 1 - Math.abs(depth - 1 - layer % Math.max(1, 2 * depth - 2));
      const from = (start + inwards[walk] * inside) * channels + (pose / turns | 0) * tileBytes;
      copyLine(pixels, from, values, pose * stripBytes + layer * layerBytes, line);
    }
  }
  return { count, length, layers, channels, values };
}

/** The cost of each pair of facing strips, with a row for each of `firsts`. */
export type CompareStrips = (firsts: Strips, seconds: Strips) => Float32Array;

/** The table of a cost that looks only at the outer `layers` of pixels. */
export function tableOfStrips(
  tiles: TileSet,
  { layers, turns }: { layers: number; turns: number },
  compare: CompareStrips,
): MatrixTable {
  const read = (side: number): Strips => readStrips(tiles, side, layers, turns);
  const across = compare(read(RIGHT), read(LEFT));
  return new MatrixTable(across, compare(read(BOTTOM), read(TOP)), turns);
}

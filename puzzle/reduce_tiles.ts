/**
 * The tiles of a game or a photo have rims that show a bevel, a shadow or some of the gutter, and
 * are often enlarged or blurred. Their seams compare better without the rim, and at a smaller size.
 */

import { createRaster, crop, type Raster, type Rect, type Size, toRgb } from "../image/raster.ts";
import { cellRect, type Cuts, gridOf, tileSizeOf } from "./cuts.ts";
import { mapTiles, type Reduction, type TileSet, tileSetOf } from "./tile_set.ts";

/** A pixel is the mean of at most this many samples each way. */
const MAX_SAMPLES = 4;

/** Where the samples of each pixel lie along a side, one pixel after the other. */
function samplePlaces(start: number, count: number, factor: number): Int32Array {
  const samples = Math.min(factor, MAX_SAMPLES);
  return new Int32Array(count * samples)
    .map((_, at) => start + Math.floor((at + 0.5) * factor / samples));
}

/** Shrinks the middle of a rectangle. What the factor leaves over is shared between both ends. */
function shrinkRect(picture: Raster, rect: Rect, factor: number): Raster {
  if (factor === 1) return crop(picture, rect);
  const { channels, pixels } = picture, samples = Math.min(factor, MAX_SAMPLES);
  const [width, height] = [rect.width, rect.height].map((side) => Math.floor(side / factor));
  const columns = samplePlaces(rect.x + (rect.width % factor >> 1), width, factor);
  const rows = samplePlaces(rect.y + (rect.height % factor >> 1), height, factor);
  const small = createRaster(width, height, channels);
  for (let y = 0, to = 0; y < rows.length; y += samples) {
    for (let x = 0; x < columns.length; x += samples) {
      for (let channel = 0; channel < channels; channel++) {
        let sum = 0;
        for (let row = y; row < y + samples; row++) {
          const line = rows[row] * picture.width * channels + channel;
          for (let at = x; at < x + samples; at++) sum += pixels[line + columns[at] * channels];
        }
        small.pixels[to++] = sum / (samples * samples) + 0.5;
      }
    }
  }
  return small;
}

/** An RGB tile times gains that are interpolated between its corners. */
function evenLight(tile: Raster, gains: readonly number[]): Raster {
  const { width, height } = tile;
  const pixels = tile.pixels.map((value, at) => {
    const pixel = Math.floor(at / 3), channel = at % 3;
    const [across, down] = [
      (pixel % width + 0.5) / width,
      (Math.floor(pixel / width) + 0.5) / height,
    ];
    const [top, bottom] = [channel, 6 + channel]
      .map((left) => gains[left] + across * (gains[left + 3] - gains[left]));
    return Math.min(255, value * (top + down * (bottom - top)) + 0.5);
  });
  return { ...tile, pixels };
}

function reduceRect(picture: Raster, rect: Rect, { rim, factor }: Reduction): Raster {
  const [width, height] = [rect.width - 2 * rim, rect.height - 2 * rim];
  return shrinkRect(picture, { x: rect.x + rim, y: rect.y + rim, width, height }, factor);
}

/** Whether the reduction can be applied to so many tiles of this size. */
export function suits(
  { rim, factor, gains }: Reduction,
  { width, height }: Size,
  count: number,
): boolean {
  return Math.min(width, height) - 2 * rim >= factor && (gains?.length ?? count) === count;
}

/** The reduced tiles of a picture. That is quicker than cutting it first. It takes no gains. */
export function reduceCells(picture: Raster, cuts: Cuts, reduction: Reduction): TileSet {
  const size = tileSizeOf(cuts);
  const tiles = Array.from(
    { length: cuts.x.length * cuts.y.length },
    (_, cell) => reduceRect(picture, { ...cellRect(cuts, cell), ...size }, reduction),
  );
  return tileSetOf(tiles, gridOf(cuts));
}

/** `scale` says how many times larger the tiles are than those that the reduction is for. */
export function reduceTiles(tiles: TileSet, reduction: Reduction, scale: number = 1): TileSet {
  const rect = { x: 0, y: 0, width: tiles.width, height: tiles.height };
  const scaled = { ...reduction, rim: Math.floor(scale * reduction.rim) };
  return mapTiles(tiles, (tile, index) => {
    const small = reduceRect(tile, rect, scaled), gains = reduction.gains?.[index];
    return gains ? evenLight(toRgb(small), gains) : small;
  });
}

/** Reads a folder of tiles back, whether retile or another program wrote it. */

import { z } from "zod";
import { decodePicture } from "../../image/codecs/decode_picture.ts";
import { createRaster, type Raster } from "../../image/raster.ts";
import { type TileSet, tileSetOf } from "../../image/tile_set.ts";
import { MAX_TILES } from "../grid_params.ts";
import { MARGIN_FILE, METADATA_FILE, TILE_FOLDER_FORMAT } from "./tile_folder.ts";

const side = z.int().min(1);
const metadataSchema = z.object({
  format: z.int().default(TILE_FOLDER_FORMAT),
  grid: z.tuple([side, side]),
  tile_height: side,
  tile_width: side,
  margin: z.boolean().default(false),
  filtered: z.boolean().default(false),
  // Bare names, so that a folder cannot point at files outside itself.
  tile_filenames: z.array(z.string().regex(/^[^\\/]+$/)).max(MAX_TILES),
});
type Metadata = z.output<typeof metadataSchema>;

function parseMetadata(bytes: Uint8Array): Metadata {
  let data: { format?: number } | null = null;
  try {
    data = JSON.parse(new TextDecoder().decode(bytes));
  } catch { /* The schema reports it. */ }
  if ((data?.format ?? 0) > TILE_FOLDER_FORMAT) {
    throw new Error(`its ${METADATA_FILE} was written by a newer retile. Update retile`);
  }
  const { data: metadata } = metadataSchema.safeParse(data);
  if (metadata && metadata.tile_filenames.length === metadata.grid[0] * metadata.grid[1]) {
    return metadata;
  }
  throw new Error(
    `its ${METADATA_FILE} is damaged: it needs grid [ROWS, COLUMNS], tile_height, tile_width, and ` +
      `tile_filenames with a bare name for each cell, ${MAX_TILES} at most. Export the tiles again`,
  );
}

/** The other files that a folder's metadata calls for, as paths inside it. None if it is damaged. */
export function filesListedIn(metadata: Uint8Array): string[] {
  try {
    const { tile_filenames, margin } = parseMetadata(metadata);
    return [...tile_filenames.map((name) => `tiles/${name}`), ...margin ? [MARGIN_FILE] : []];
  } catch {
    return [];
  }
}

/** The decoder drops an alpha channel that a picture does not need, but tiles must be alike. */
function withAlpha(picture: Raster): Raster {
  if (picture.channels === 4) return picture;
  const rgba = createRaster(picture.width, picture.height, 4);
  rgba.pixels.fill(255);
  picture.pixels.forEach((value, at) => rgba.pixels[at + Math.floor(at / 3)] = value);
  return rgba;
}

/** `parts` are the contents of {@link filesListedIn}. */
export async function readTileFolder(
  bytes: Uint8Array,
  parts: readonly Uint8Array[],
  note: (text: string) => void,
): Promise<TileSet> {
  const { grid: [rows, cols], tile_width, tile_height, margin, filtered } = parseMetadata(bytes);
  let pictures: Raster[] = [];
  for (const [index, name] of filesListedIn(bytes).entries()) {
    const picture = await decodePicture(parts[index]).catch((error: Error) => {
      throw new Error(`${name} cannot be read: ${error.message}`);
    });
    const { width, height } = picture;
    const fits = index < rows * cols
      ? width === tile_width && height === tile_height
      : width >= cols * tile_width && height >= rows * tile_height;
    if (!fits) {
      throw new Error(
        `${name} is ${width}x${height} pixels, but ${METADATA_FILE} gives tiles of ` +
          `${tile_width}x${tile_height}. Export the tiles again`,
      );
    }
    pictures.push(picture);
  }
  if (pictures.some(({ channels }) => channels === 4)) pictures = pictures.map(withAlpha);
  if (filtered) {
    note(
      "these tiles were filtered before they were exported, so a solution shows filtered pixels",
    );
  }
  const tiles = tileSetOf(pictures.slice(0, rows * cols), { rows, cols });
  return margin ? { ...tiles, backdrop: pictures.at(-1) } : tiles;
}

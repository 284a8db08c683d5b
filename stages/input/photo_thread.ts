/** The entry point of a thread that finds the pieces in photos. */

import type { Raster } from "../../image/raster.ts";
import { serveMessages } from "../../platform/workers/web_workers.ts";
import { findOutlines } from "../../puzzle/pieces/find/find_outlines.ts";
import { type PhotoContents, readPhoto } from "../../puzzle/pieces/find/read_photo.ts";

export const HANDLERS = {
  /** `count` is how many photos the puzzle has. */
  read: ({ picture, count }: { picture: Raster; count: number }): PhotoContents =>
    readPhoto(picture, findOutlines(picture), count),
};

serveMessages(HANDLERS);

/** Reads users' picture files. */

import { type Raster, toRgb } from "../raster.ts";
import { decodeBmp } from "./decode_bmp.ts";
import { loadSharp } from "./load_sharp.ts";
import { PICTURE_FORMATS, pictureFormat } from "./picture_format.ts";

/** The most pixels that a picture may have. */
export const MAX_PIXELS = 200_000_000;

/**
 * Decodes to 8-bit sRGB, the right way up, with an alpha channel only if a pixel needs one. Of an
 * animation or a file of several pages, the first. The header is checked against `maxPixels` first.
 *
 * @throws {Error} that names the cause, if the bytes are not a whole picture.
 */
export async function decodePicture(
  bytes: Uint8Array,
  { maxPixels = MAX_PIXELS }: { maxPixels?: number } = {},
): Promise<Raster> {
  if (bytes.length === 0) throw new Error("the file is empty. Copy or save it again");
  const format = pictureFormat(bytes);
  if (!format) {
    throw new Error(
      `it is not a picture that retile reads (${PICTURE_FORMATS}). Save it as one of those`,
    );
  }
  if (format === "JPEG" && jpegPrecision(bytes) === 12) {
    throw new Error("it is a JPEG with 12 bits a sample, which retile cannot read. Save it as PNG");
  }
  const limit = Math.floor(maxPixels);
  const decode = format === "BMP" ? decodeBmp : await sharpDecoder();
  let picture: Raster;
  try {
    picture = await decode(bytes, limit);
  } catch (error) {
    throw new Error(describeFailure(format, error as Error, limit));
  }
  return picture.channels === 4 && isOpaque(picture.pixels) ? toRgb(picture) : picture;
}

async function sharpDecoder(): Promise<(bytes: Uint8Array, limit: number) => Promise<Raster>> {
  const sharp = await loadSharp();
  return async (bytes, limitInputPixels) => {
    const { data, info } = await sharp(bytes, { failOn: "error", limitInputPixels })
      .autoOrient()
      .toColourspace("srgb")
      .raw({ depth: "uchar" })
      .toBuffer({ resolveWithObject: true });
    const pixels = new Uint8Array(data.buffer, data.byteOffset, data.length);
    return {
      width: info.width,
      height: info.height,
      channels: info.channels === 4 ? 4 : 3,
      pixels,
    };
  };
}

/** The bits a sample that the frame header states, found by hopping from marker to marker. */
function jpegPrecision(bytes: Uint8Array): number | undefined {
  for (let at = 2; bytes[at] === 0xff; at += 2 + (bytes[at + 2] << 8 | bytes[at + 3])) {
    if ([0xc0, 0xc1, 0xc2, 0xc9, 0xca].includes(bytes[at + 1])) return bytes[at + 4];
  }
  return undefined;
}

function isOpaque(rgba: Uint8Array): boolean {
  for (let alpha = 3; alpha < rgba.length; alpha += 4) if (rgba[alpha] !== 255) return false;
  return true;
}

function describeFailure(format: string, { message }: Error, limit: number): string {
  if (message.includes("pixel limit")) {
    const most = limit === MAX_PIXELS
      ? `${limit / 1e6} million pixels, the limit`
      : `${limit} pixels, its share of the limit of ${MAX_PIXELS / 1e6} million`;
    return `it has more than ${most}. Scale it down`;
  }
  // libvips shares one error text between threads, so the detail may be missing or another's.
  const state = /premature end|end of stream|truncated/i.test(message)
    ? "is cut off"
    : "is damaged, cut off or of a kind that cannot be read";
  return `the ${format} file ${state}. Copy or save it again`;
}

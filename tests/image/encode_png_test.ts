import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { crc32, inflateSync } from "node:zlib";
import * as fc from "fast-check";
import { decodePicture } from "../../image/codecs/decode_picture.ts";
import { encodePng } from "../../image/codecs/encode_png.ts";
import { createRaster } from "../../image/raster.ts";

/** Reads the file back with zlib, which checks the stream's own sum. */
function pixelsOf(png, stride) {
  const view = new DataView(png.buffer);
  const data = [];
  for (let at = 8; at < png.length;) {
    const end = at + 8 + view.getUint32(at);
    assert.equal(view.getUint32(end), crc32(png.subarray(at + 4, end)));
    if (png[at + 5] === "D".charCodeAt(0)) data.push(png.subarray(at + 8, end));
    at = end + 4;
  }
  const rows = inflateSync(Buffer.concat(data));
  const pixels = new Uint8Array(rows.length / (stride + 1) * stride);
  for (let at = 0; at < pixels.length; at++) {
    pixels[at] = rows[at + Math.floor(at / stride) + 1] + (pixels[at - stride] ?? 0);
  }
  return pixels;
}

let state = 1;
const random = () => state = Math.imul(state, 1664525) + 1013904223 >>> 0;
const CONTENTS = {
  black: () => 0,
  white: () => 255,
  noise: () => random() >>> 24,
  // Each value is half as common as the last, which asks for codes longer than deflate allows.
  skewed: () => Math.clz32(random()),
  runs: (at, pixels) => random() >>> 26 ? pixels[at - 1] : random() >>> 24,
};

function rasterOf(content, width, height, channels) {
  const raster = createRaster(width, height, channels);
  raster.pixels.forEach((_, at, pixels) => pixels[at] = CONTENTS[content](at, pixels));
  return raster;
}

async function assertComesBack(raster) {
  const pixels = pixelsOf(await encodePng(raster), raster.width * raster.channels);
  assert.equal(Buffer.compare(pixels, raster.pixels), 0);
}

Deno.test("any small raster comes back from its PNG", async () => {
  const side = fc.integer({ min: 1, max: 120 });
  const content = fc.constantFrom(...Object.keys(CONTENTS));
  const rasters = fc.tuple(content, side, side, fc.constantFrom(1, 3, 4));
  await fc.assert(fc.asyncProperty(rasters, (shape) => assertComesBack(rasterOf(...shape))));
});

Deno.test("so do rasters of many bands, of one long row and of one column", async () => {
  for (const content of Object.keys(CONTENTS)) {
    for (const shape of [[501, 333, 3], [400_001, 1, 1], [50_000, 3, 4], [1, 140_000, 1]]) {
      await assertComesBack(rasterOf(content, ...shape));
    }
  }
});

Deno.test("a PNG's bytes do not depend on what was written before, and libvips reads them", async () => {
  const raster = rasterOf("runs", 301, 200, 3);
  const first = await encodePng(raster);
  await encodePng(rasterOf("noise", 999, 99, 4));
  assert.deepEqual(await encodePng(raster), first);
  assert.deepEqual(await decodePicture(first), raster);
});

Deno.test("a flat picture takes under a hundredth of its size", async () => {
  assert.ok((await encodePng(rasterOf("white", 1000, 1000, 3))).length < 30_000);
});

import assert from "node:assert/strict";
import { derivativesOf } from "../../image/derivatives.ts";
import { patternAt } from "../../image/local_binary_patterns.ts";
import { copyRect, createRaster } from "../../image/raster.ts";
import { ssim } from "../../image/ssim.ts";
import { toGrey } from "../../image/to_grey.ts";
import { toLab } from "../../image/to_lab.ts";
import { difference, SAMPLES, stored, storedGrey } from "./native/stored.ts";

const numbers = (text) => text.split(" ").map(Number);

Deno.test("SSIM equals scikit-image's", async () => {
  for (const [name, figures] of SAMPLES) {
    const [tile, shifted] = [await storedGrey(name, "tile"), await storedGrey(name, "shifted")];
    const found = ssim(tile, shifted, { width: 7, height: 7 });
    assert.ok(Math.abs(found - figures.ssim) < 1e-9, `${found} is not ${figures.ssim}`);
  }
});

Deno.test("local binary patterns equal scikit-image's", async () => {
  for (const [name] of SAMPLES) {
    const grey = await storedGrey(name, "grey");
    const { width, height, pixels } = grey;
    // scikit-image takes what lies beyond the border to be black.
    const framed = createRaster(width + 2, height + 2, 1);
    copyRect(grey, { x: 0, y: 0, width, height }, framed, 1, 1);
    const patterns = pixels
      .map((_, at) => patternAt(framed, 1 + at % width, 1 + Math.floor(at / width), 1));
    assert.deepEqual(patterns, (await storedGrey(name, "lbp")).pixels);
  }
});

Deno.test("ties in a pattern fall as in plain bilinear sampling, along the rows first", () => {
  const grey = createRaster(120, 120, 1), radius = 4;
  // Along these slanted stripes, a sample would equal the centre but for rounding.
  grey.pixels.forEach((_, at) => grey.pixels[at] = 3 + (at % 120 + Math.floor(at / 120)) % 31 % 4);
  const mix = (at, valueAt) => {
    const low = Math.floor(at);
    return at === low
      ? valueAt(low)
      : valueAt(low) + (at - low) * (valueAt(low + 1) - valueAt(low));
  };
  const sampleAt = (x, y) => mix(y, (row) => mix(x, (col) => grey.pixels[120 * row + col]));
  const across = [1, 0.70711, 0, -0.70711, -1, -0.70711, 0, 0.70711];
  for (let y = radius; y < 120 - radius; y++) {
    for (let x = radius; x < 120 - radius; x++) {
      const bits = across.map((step, point) =>
        sampleAt(x + radius * step, y + radius * across[(point + 2) % 8]) >= sampleAt(x, y)
      );
      const changes = bits.filter((bit, point) => point > 0 && bit !== bits[point - 1]).length;
      assert.equal(patternAt(grey, x, y, radius), changes <= 2 ? bits.filter(Boolean).length : 9);
    }
  }
});

Deno.test("grey, Sobel and Laplacian equal OpenCV's", async () => {
  for (const [name, figures] of SAMPLES) {
    const grey = toGrey(await stored(name, "tile"));
    assert.deepEqual(grey.pixels, (await storedGrey(name, "grey")).pixels);
    const { across, down, laplacian } = derivativesOf(grey);
    const row = (values, y) => values.subarray(y * grey.width, (y + 1) * grey.width);
    assert.equal(difference(row(across, 0), numbers(figures.across)).most, 0);
    assert.equal(difference(row(down, 1), numbers(figures.down)).most, 0);
    assert.equal(difference(row(laplacian, 0), numbers(figures.laplacian)).most, 0);
  }
});

Deno.test("Lab is within half a unit of OpenCV's, which interpolates in a table", async () => {
  for (const [name, figures] of SAMPLES) {
    const wanted = numbers(figures.lab);
    const lab = toLab(await stored(name, "tile")).subarray(0, wanted.length);
    assert.ok(difference(lab, wanted).most < 0.5);
  }
});

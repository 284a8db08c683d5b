import assert from "node:assert/strict";
import * as fc from "fast-check";
import { openArtifact, sealArtifact } from "../../runner/artifact.ts";
import { naturalOrder } from "../../runner/natural_order.ts";
import { pack } from "../../runner/pack.ts";

Deno.test("plain data and typed arrays come back as they were", () => {
  const leaf = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.double().filter((number) => !Object.is(number, -0)),
    fc.uint8Array(),
    fc.int32Array(),
    fc.float32Array(),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(leaf, leaf)), fc.boolean(), (pairs, compress) => {
      const value = pairs.map(([first, second]) => ({ first, nested: [second, null] }));
      assert.deepEqual(openArtifact(sealArtifact(value, { compress })), value);
    }),
    { seed: 1 },
  );
});

Deno.test("a value that would not come back is refused", () => {
  assert.throws(() => pack({ seen: new Set() }), /cannot store the Set at "seen"/);
});

Deno.test("names sort with their numbers in order", () => {
  assert.deepEqual(["b", "a10", "A2", "a1", "10", "9"].sort(naturalOrder), [
    "9",
    "10",
    "a1",
    "A2",
    "a10",
    "b",
  ]);
});

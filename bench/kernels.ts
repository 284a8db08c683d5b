/** `deno task bench:kernels`: each SIMD kernel against its plain twin, on one core. */

import { formatTable } from "../cli/format_table.ts";
import { dotProducts, robustDistances, type Vectors } from "../solvers/kernels/all_pairs.ts";
import { dotProductsPlain, robustDistancesPlain } from "../solvers/kernels/all_pairs_plain.ts";
import { Random } from "../solvers/random.ts";
import { compareSignatures } from "../solvers/seams/learned/compare_signatures.ts";
import { compareSignaturesPlain } from "../solvers/seams/learned/compare_signatures.ts";
import { CHANNELS } from "../solvers/seams/learned/model.ts";
import { createSignatures, type Signatures } from "../solvers/seams/learned/signatures.ts";
import { withCpuTime } from "./cpu_time.ts";

const SIDES = 1000;
const LENGTH = 28;
const REPEATS = 5;
const random = new Random(1);

function vectors(): Vectors {
  const values = Float32Array.from({ length: SIDES * 3 * LENGTH }, () => 50 * random.next());
  return { count: SIDES, length: 3 * LENGTH, values };
}

function signatures(): Signatures {
  const made = createSignatures(SIDES, LENGTH);
  made.values.forEach((_, at, values) => values[at] = 1 + 50 * random.next());
  return made;
}

function race<Inputs extends unknown[]>(
  name: string,
  twins: readonly ((...inputs: Inputs) => Float32Array)[],
  inputs: Inputs,
): string[] {
  const [simd, plain] = twins.map((kernel) =>
    Math.min(...Array.from({ length: REPEATS }, () => withCpuTime(() => kernel(...inputs)).seconds))
  );
  return [
    name,
    (1000 * simd).toFixed(1),
    (1000 * plain).toFixed(1),
    `${(plain / simd).toFixed(1)}×`,
  ];
}

const weights = new Float32Array(2 * CHANNELS).fill(0.1);
console.log(`${SIDES} × ${SIDES} sides of ${LENGTH} px, the best of ${REPEATS} runs`);
console.log(formatTable([
  ["kernel", "SIMD ms", "plain ms", "ratio"],
  race("signatures (auto)", [compareSignatures, compareSignaturesPlain], [
    signatures(),
    signatures(),
    weights,
  ]),
  race("dot products", [dotProducts, dotProductsPlain], [vectors(), vectors()]),
  race("robust distances", [robustDistances, robustDistancesPlain], [vectors(), vectors()]),
]));

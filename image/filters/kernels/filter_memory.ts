/** Hands pictures and weights to the kernels of filters.as.ts, and takes their result back. */

import { growMemory, type Kernels, lazyKernels } from "../../../platform/pure/wasm.ts";
import type { Raster } from "../../raster.ts";
import built from "./filters.wasm.json" with { type: "json" };

/** The exports of filters.as.ts. The file that defines each one documents its arguments. */
export type FilterKernels = Record<
  | "freeMemory"
  | "addWeighted"
  | "bilateral"
  | "canny"
  | "erode"
  | "gaussianBlur"
  | "lanczosEnlarge"
  | "markDarker"
  | "medianOfNine"
  | "toGrey"
  | "traceContours"
  | "windowMean",
  (...numbers: number[]) => number
>;

const load = lazyKernels<FilterKernels>(built);

/** What a kernel may read or write beyond an array's end, and its alignment. */
const SLACK = 64;

type Input = Uint8Array | Int32Array | Float32Array;

/** Where everything lies in the kernels' memory. */
interface Addresses {
  readonly inputs: number[];
  readonly scratch: number;
  readonly spare: number;
  readonly target: number;
}

interface KernelCall {
  readonly inputs: readonly Input[];
  readonly result: Omit<Raster, "pixels">;
  /** The height of its window, which makes room for a ring of that many rows. Default: 0. */
  readonly taps?: number;
  /** In place of that ring. */
  readonly scratchBytes?: number;
  /** Whether it needs room for a second result, between two kernels. Default: false. */
  readonly hasSpare?: boolean;
}

/** Copies the inputs into the kernels' memory, and makes room for so many bytes after them. */
export function layOut(
  inputs: readonly Input[],
  bytes: { scratch: number; spare?: number; target: number },
): { kernels: Kernels<FilterKernels>; at: Addresses } {
  const kernels = load();
  let end = kernels.freeMemory();
  const reserve = (size: number): number => {
    const start = SLACK * Math.ceil(end / SLACK);
    end = start + size + SLACK;
    return start;
  };
  const addresses = inputs.map(({ byteLength }) => reserve(byteLength));
  const at = {
    inputs: addresses,
    scratch: reserve(bytes.scratch),
    spare: reserve(bytes.spare ?? 0),
    target: reserve(bytes.target),
  };
  growMemory(kernels.memory, end);
  const heap = new Uint8Array(kernels.memory.buffer);
  inputs.forEach(({ buffer, byteOffset, byteLength }, index) =>
    heap.set(new Uint8Array(buffer, byteOffset, byteLength), addresses[index])
  );
  return { kernels, at };
}

/** The picture that `call` writes to `target`. */
export function runKernel(
  { inputs, result: { width, height, channels }, taps = 0, scratchBytes, hasSpare }: KernelCall,
  call: (kernels: FilterKernels, at: Addresses) => void,
): Raster {
  const scratch = scratchBytes ?? (taps + 2) * channels * (4 * (width + taps) + SLACK);
  const length = width * height * channels;
  const { kernels, at } = layOut(inputs, { scratch, spare: hasSpare ? length : 0, target: length });
  call(kernels, at);
  const pixels = new Uint8Array(kernels.memory.buffer, at.target, length).slice();
  return { width, height, channels, pixels };
}

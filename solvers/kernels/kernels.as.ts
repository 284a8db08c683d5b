// The hot loops, in AssemblyScript with WASM SIMD. `deno task kernels` builds kernels.wasm.
//
// Pointers and strides count bytes. A matrix whose rows are read as vectors has a multiple of 8
// columns, and one whose rows are read in blocks has a multiple of 4 rows.

/**
 * out[i][j] = Σ a[i][k] · b[k][j], in blocks of 4 × 8 that stay in registers.
 * `a` has a stride for both indices, so it may be transposed or have overlapping rows.
 */
export function multiply(
  a: usize,
  aRow: usize,
  aColumn: usize,
  b: usize,
  bRow: usize,
  out: usize,
  outRow: usize,
  rows: i32,
  columns: i32,
  depth: i32,
): void {
  for (let column = 0; column < columns; column += 8) {
    for (let row = 0; row < rows; row += 4) {
      let left0 = f32x4.splat(0), right0 = left0, left1 = left0, right1 = left0;
      let left2 = left0, right2 = left0, left3 = left0, right3 = left0;
      let from = a + <usize> row * aRow;
      let panel = b + <usize> column * 4;
      for (let k = depth; k > 0; k--) {
        const left = v128.load(panel), right = v128.load(panel, 16);
        let factor = v128.load32_splat(from);
        left0 = f32x4.add(left0, f32x4.mul(factor, left));
        right0 = f32x4.add(right0, f32x4.mul(factor, right));
        factor = v128.load32_splat(from + aRow);
        left1 = f32x4.add(left1, f32x4.mul(factor, left));
        right1 = f32x4.add(right1, f32x4.mul(factor, right));
        factor = v128.load32_splat(from + 2 * aRow);
        left2 = f32x4.add(left2, f32x4.mul(factor, left));
        right2 = f32x4.add(right2, f32x4.mul(factor, right));
        factor = v128.load32_splat(from + 3 * aRow);
        left3 = f32x4.add(left3, f32x4.mul(factor, left));
        right3 = f32x4.add(right3, f32x4.mul(factor, right));
        from += aColumn;
        panel += bRow;
      }
      const to = out + <usize> row * outRow + <usize> column * 4;
      storePair(to, left0, right0);
      storePair(to + outRow, left1, right1);
      storePair(to + 2 * outRow, left2, right2);
      storePair(to + 3 * outRow, left3, right3);
    }
  }
}

function storePair(to: usize, left: v128, right: v128): void {
  v128.store(to, left);
  v128.store(to, right, 16);
}

const MANTISSA = 0x007fffff;
const ONE = 0x3f800000;

/**
 * out[i][j] = Σ log(1 + (a[i][k] − b[k][j])²). `depth` is a multiple of 4.
 * It multiplies the terms and moves their exponents to an integer, so one logarithm is enough.
 */
export function robustDistance(
  a: usize,
  b: usize,
  out: usize,
  rows: i32,
  columns: i32,
  depth: i32,
): void {
  const bRow = <usize> columns * 4;
  for (let column = 0; column < columns; column += 4) {
    for (let row = 0; row < rows; row++) {
      let from = a + <usize> (row * depth) * 4;
      let panel = b + <usize> column * 4;
      let product = f32x4.splat(1);
      let exponents = i32x4.splat(-127 * (depth / 4));
      for (let k = 0; k < depth; k += 4) {
        const first = f32x4.mul(term(from, panel), term(from + 4, panel + bRow));
        panel += 2 * bRow;
        const second = f32x4.mul(term(from + 8, panel), term(from + 12, panel + bRow));
        panel += 2 * bRow;
        from += 16;
        product = f32x4.mul(product, f32x4.mul(first, second));
        exponents = i32x4.add(exponents, i32x4.shr_u(product, 23));
        product = v128.or(v128.and(product, i32x4.splat(MANTISSA)), i32x4.splat(ONE));
      }
      const whole = f32x4.mul(f32x4.convert_i32x4_s(exponents), f32x4.splat(Mathf.LN2));
      const to = out + <usize> row * bRow + <usize> column * 4;
      v128.store(to, f32x4.add(whole, logOfMantissa(product)));
    }
  }
}

function term(one: usize, four: usize): v128 {
  const residual = f32x4.sub(v128.load32_splat(one), v128.load(four));
  return f32x4.add(f32x4.splat(1), f32x4.mul(residual, residual));
}

/** log x for x from 1 to 2, by the series of 2·artanh((x − 1) / (x + 1)). */
function logOfMantissa(x: v128): v128 {
  const ratio = f32x4.div(f32x4.sub(x, f32x4.splat(1)), f32x4.add(x, f32x4.splat(1)));
  const square = f32x4.mul(ratio, ratio);
  let sum = f32x4.splat(2.0 / 9);
  sum = f32x4.add(f32x4.mul(sum, square), f32x4.splat(2.0 / 7));
  sum = f32x4.add(f32x4.mul(sum, square), f32x4.splat(2.0 / 5));
  sum = f32x4.add(f32x4.mul(sum, square), f32x4.splat(2.0 / 3));
  sum = f32x4.add(f32x4.mul(sum, square), f32x4.splat(2));
  return f32x4.mul(sum, ratio);
}

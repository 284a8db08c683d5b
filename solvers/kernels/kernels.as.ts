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
        product = mantissaOf(product);
      }
      const to = out + <usize> row * bRow + <usize> column * 4;
      v128.store(to, logOf(product, exponents));
    }
  }
}

function term(one: usize, four: usize): v128 {
  const residual = f32x4.sub(v128.load32_splat(one), v128.load(four));
  return f32x4.add(f32x4.splat(1), f32x4.mul(residual, residual));
}

function mantissaOf(x: v128): v128 {
  return v128.or(v128.and(x, i32x4.splat(MANTISSA)), i32x4.splat(ONE));
}

/** log(x · 2^exponent) for x from 1 to 2, by the series of 2·artanh((x − 1) / (x + 1)). */
function logOf(x: v128, exponent: v128): v128 {
  const ratio = f32x4.div(f32x4.sub(x, f32x4.splat(1)), f32x4.add(x, f32x4.splat(1)));
  const square = f32x4.mul(ratio, ratio);
  let sum = f32x4.splat(2.0 / 9);
  sum = f32x4.add(f32x4.mul(sum, square), f32x4.splat(2.0 / 7));
  sum = f32x4.add(f32x4.mul(sum, square), f32x4.splat(2.0 / 5));
  sum = f32x4.add(f32x4.mul(sum, square), f32x4.splat(2.0 / 3));
  sum = f32x4.add(f32x4.mul(sum, square), f32x4.splat(2));
  const whole = f32x4.mul(f32x4.convert_i32x4_s(exponent), f32x4.splat(Mathf.LN2));
  return f32x4.add(whole, f32x4.mul(sum, ratio));
}

/**
 * Adds each strip's row of `biases` to its `length` rows of `values`, and clips at 0.
 * The one row that follows each strip is set to 0, as padding for the next convolution.
 */
export function activate(values: usize, biases: usize, strips: i32, length: i32, width: i32): void {
  const rowBytes = <usize> width * 4;
  for (let strip = 0; strip < strips; strip++, biases += rowBytes) {
    for (let position = 0; position < length; position++, values += rowBytes) {
      for (let at: usize = 0; at < rowBytes; at += 16) {
        const sum = f32x4.add(v128.load(values + at), v128.load(biases + at));
        v128.store(values + at, f32x4.pmax(sum, f32x4.splat(0)));
      }
    }
    memory.fill(values, 0, rowBytes);
    values += rowBytes;
  }
}

/** Adds `factor` times the sum of `rows` rows of `values` to the one row at `out`. */
export function addRows(values: usize, out: usize, rows: i32, width: i32, factor: f32): void {
  const rowBytes = <usize> width * 4;
  for (let at: usize = 0; at < rowBytes; at += 16) {
    let sum = f32x4.splat(0);
    for (let row = 0; row < rows; row++) {
      sum = f32x4.add(sum, v128.load(values + <usize> row * rowBytes + at));
    }
    v128.store(out + at, f32x4.add(v128.load(out + at), f32x4.mul(sum, f32x4.splat(factor))));
  }
}

/**
 * out[i][j] = Σ w·log(v + r²) + u·log v over positions and channels, where r is the difference of
 * two signatures' means and v the sum of their variances.
 *
 * A signature holds, for each group of 4 channels and each position, 4 means and 4 variances.
 * `weights` holds 4 w and 4 u for each group. `length` is a multiple of 4.
 */
export function signatureDistance(
  a: usize,
  b: usize,
  weights: usize,
  out: usize,
  rows: i32,
  columns: i32,
  groups: i32,
  length: i32,
): void {
  const signatureBytes = <usize> (groups * length) * 32;
  for (let row = 0; row < rows; row++) {
    let second = b;
    for (let column = 0; column < columns; column++, out += 4) {
      let first = a + <usize> row * signatureBytes;
      let sum = f32x4.splat(0);
      for (let group: usize = 0; group < <usize> groups; group++) {
        let spreads = f32x4.splat(1), variances = spreads;
        let spreadBits = i32x4.splat(-127 * (length / 4)), varianceBits = spreadBits;
        for (let position = 0; position < length; position += 4, first += 128, second += 128) {
          const v0 = f32x4.add(v128.load(first, 16), v128.load(second, 16));
          const v1 = f32x4.add(v128.load(first, 48), v128.load(second, 48));
          const q0 = spread(v0, v128.load(first), v128.load(second));
          const q1 = spread(v1, v128.load(first, 32), v128.load(second, 32));
          const v2 = f32x4.add(v128.load(first, 80), v128.load(second, 80));
          const v3 = f32x4.add(v128.load(first, 112), v128.load(second, 112));
          const q2 = spread(v2, v128.load(first, 64), v128.load(second, 64));
          const q3 = spread(v3, v128.load(first, 96), v128.load(second, 96));
          spreads = f32x4.mul(spreads, f32x4.mul(f32x4.mul(q0, q1), f32x4.mul(q2, q3)));
          variances = f32x4.mul(variances, f32x4.mul(f32x4.mul(v0, v1), f32x4.mul(v2, v3)));
          spreadBits = i32x4.add(spreadBits, i32x4.shr_u(spreads, 23));
          varianceBits = i32x4.add(varianceBits, i32x4.shr_u(variances, 23));
          spreads = mantissaOf(spreads);
          variances = mantissaOf(variances);
        }
        const at = weights + group * 32;
        sum = f32x4.add(sum, f32x4.mul(v128.load(at), logOf(spreads, spreadBits)));
        sum = f32x4.add(sum, f32x4.mul(v128.load(at, 16), logOf(variances, varianceBits)));
      }
      store<f32>(
        out,
        f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1) +
          (f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3)),
      );
    }
  }
}

function spread(variance: v128, first: v128, second: v128): v128 {
  const residual = f32x4.sub(first, second);
  return f32x4.add(variance, f32x4.mul(residual, residual));
}

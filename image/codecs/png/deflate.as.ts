// Filters and deflates a band of a PNG's rows. AssemblyScript: `deno task kernels` builds it.
//
// As in Geldreich's fpng, each row is stored as its difference from the one above, and the only
// matches are runs of one byte. A search for others gains little on pictures, and takes most of a
// general compressor's time. Each band is one block with a Huffman code of its own (RFC 1951).

const SYMBOLS: i32 = 286;
const END_OF_BLOCK: i32 = 256;
/** Four codes and seven waiting bits fit in a word. */
const LONGEST_CODE: i32 = 14;
const LONGEST_RUN: i32 = 256;
const FILTER_UP: u8 = 2;
const ADLER_PRIME: u64 = 65521;

const COUNTS = memory.data(4 * SYMBOLS, 4);
/** For each symbol, its code times 256 plus its length. */
const CODES = memory.data(4 * SYMBOLS, 4);
/** The Huffman tree: the leaves by rising weight, then the inner nodes as they are made. */
const LEAVES = memory.data(4 * SYMBOLS, 4);
const WEIGHTS = memory.data(8 * SYMBOLS, 4);
const PARENTS = memory.data(8 * SYMBOLS, 4);
const DEPTHS = memory.data(8 * SYMBOLS, 4);
const NEXT_CODES = memory.data(4 * 16, 4);
const CRC_TABLES = memory.data(4 * 8 * 256, 4);

let output: usize = 0;
let waiting: u64 = 0;
let waitingBits: u64 = 0;
let adlerLow: u64 = 1;
let adlerHigh: u64 = 0;

function get(table: usize, index: i32): i32 {
  return load<i32>(table + (index << 2));
}

function set(table: usize, index: i32, value: i32): void {
  store<i32>(table + (index << 2), value);
}

function count(symbol: i32): void {
  set(COUNTS, symbol, get(COUNTS, symbol) + 1);
}

/** Where the memory that callers may use begins. */
export function freeMemory(): usize {
  return __heap_base;
}

/** Begins a new zlib stream. */
export function restart(): void {
  waiting = waitingBits = adlerHigh = 0;
  adlerLow = 1;
}

/** Writes each row less the one before it in memory, and may write 15 bytes too many. */
export function filterRows(rows: usize, stride: usize, height: i32, target: usize): void {
  for (let y = 0; y < height; y++, rows += stride, target += stride + 1) {
    store<u8>(target, FILTER_UP);
    for (let x: usize = 0; x < stride; x += 16) {
      v128.store(target + x, i8x16.sub(v128.load(rows + x), v128.load(rows + x - stride)), 1);
    }
  }
}

/** Compresses a band into `target`, which has room for twice its size, and returns the end. */
export function deflateBand(start: usize, end: usize, target: usize, isLast: bool): usize {
  output = target;
  addToAdler(start, end);
  countSymbols(start, end);
  let floor = 1;
  while (!findLengths(floor)) floor *= 4;
  assignCodes();
  putHeader(isLast);
  putSymbols(start, end);
  putSymbol(END_OF_BLOCK);
  if (!isLast) return output;
  put(0, -waitingBits & 7);
  put(bswap<u32>(u32(adlerHigh << 16 | adlerLow)), 32);
  return output;
}

function addToAdler(at: usize, end: usize): void {
  const first = i16x8(16, 15, 14, 13, 12, 11, 10, 9), second = i16x8(8, 7, 6, 5, 4, 3, 2, 1);
  while (at + 16 <= end) {
    // In so few bytes no lane overflows.
    const size = min<usize>((end - at) & ~15, 4096);
    let sums = i32x4.splat(0), earlier = sums, weighted = sums;
    for (const stop = at + size; at < stop; at += 16) {
      const low = v128.load8x8_u(at), high = v128.load8x8_u(at, 8);
      earlier = i32x4.add(earlier, sums);
      sums = i32x4.add(sums, i32x4.extadd_pairwise_i16x8_u(i16x8.add(low, high)));
      weighted = i32x4.add(weighted, i32x4.dot_i16x8_s(low, first));
      weighted = i32x4.add(weighted, i32x4.dot_i16x8_s(high, second));
    }
    adlerHigh = (adlerHigh + adlerLow * size + 16 * total(earlier) + total(weighted)) % ADLER_PRIME;
    adlerLow = (adlerLow + total(sums)) % ADLER_PRIME;
  }
  for (; at < end; at++) {
    adlerLow = (adlerLow + load<u8>(at)) % ADLER_PRIME;
    adlerHigh = (adlerHigh + adlerLow) % ADLER_PRIME;
  }
}

function total(lanes: v128): u64 {
  return u64(i32x4.extract_lane(lanes, 0)) + i32x4.extract_lane(lanes, 1) +
    i32x4.extract_lane(lanes, 2) + i32x4.extract_lane(lanes, 3);
}

/** How many bytes from `at` on repeat the one before, in whole words of eight. */
function runAt(at: usize, end: usize): i32 {
  const word = u64(load<u8>(at - 1)) * 0x0101010101010101;
  let run = 0;
  while (load<u64>(at + run) === word && run < LONGEST_RUN && at + run + 8 <= end) run += 8;
  return run;
}

function extraBitsOf(run: i32): i32 {
  return max(0, 29 - clz(run - 3));
}

function symbolOf(run: i32): i32 {
  return 257 + 4 * extraBitsOf(run) + ((run - 3) >> extraBitsOf(run));
}

function countSymbols(at: usize, end: usize): void {
  memory.fill(COUNTS, 0, 4 * SYMBOLS);
  count(END_OF_BLOCK);
  // The first byte has none before it to repeat.
  count(load<u8>(at++));
  while (at + 8 <= end) {
    const run = inline.always(runAt(at, end));
    if (run > 0) count(symbolOf(run));
    else {
      inline.always(countFour(at));
      inline.always(countFour(at + 4));
    }
    at += max(run, 8);
  }
  while (at < end) count(load<u8>(at++));
}

function countFour(at: usize): void {
  count(load<u8>(at));
  count(load<u8>(at, 1));
  count(load<u8>(at, 2));
  count(load<u8>(at, 3));
}

/** Huffman's lengths, with rare symbols counted `floor` times. False if one is still too long. */
function findLengths(floor: i32): bool {
  const leaves = sortLeaves(floor), root = 2 * leaves - 2;
  for (let made = leaves, leaf = 0, inner = leaves; made <= root; made++) {
    let weight = 0;
    for (let child = 0; child < 2; child++) {
      const takesLeaf = leaf < leaves &&
        (inner === made || get(WEIGHTS, leaf) <= get(WEIGHTS, inner));
      const node = takesLeaf ? leaf++ : inner++;
      weight += get(WEIGHTS, node);
      set(PARENTS, node, made);
    }
    set(WEIGHTS, made, weight);
  }
  memory.fill(CODES, 0, 4 * SYMBOLS);
  set(DEPTHS, root, 0);
  for (let node = root - 1; node >= 0; node--) {
    const depth = get(DEPTHS, get(PARENTS, node)) + 1;
    if (depth > LONGEST_CODE) return false;
    set(DEPTHS, node, depth);
    if (node < leaves) set(CODES, get(LEAVES, node), depth);
  }
  return true;
}

function sortLeaves(floor: i32): i32 {
  let leaves = 0;
  for (let symbol = 0; symbol < SYMBOLS; symbol++) {
    if (get(COUNTS, symbol) === 0) continue;
    const weight = max(get(COUNTS, symbol), floor);
    let at = leaves++;
    for (; at > 0 && get(WEIGHTS, at - 1) > weight; at--) {
      set(WEIGHTS, at, get(WEIGHTS, at - 1));
      set(LEAVES, at, get(LEAVES, at - 1));
    }
    set(WEIGHTS, at, weight);
    set(LEAVES, at, symbol);
  }
  return leaves;
}

/** Turns the lengths in `CODES` into the canonical codes. */
function assignCodes(): void {
  memory.fill(NEXT_CODES, 0, 4 * 16);
  for (let symbol = 0; symbol < SYMBOLS; symbol++) {
    set(NEXT_CODES, get(CODES, symbol), get(NEXT_CODES, get(CODES, symbol)) + 1);
  }
  for (let length = 1, code = 0; length <= LONGEST_CODE; length++) {
    const symbols = get(NEXT_CODES, length);
    set(NEXT_CODES, length, code);
    code = (code + symbols) << 1;
  }
  for (let symbol = 0; symbol < SYMBOLS; symbol++) {
    const length = get(CODES, symbol), code = get(NEXT_CODES, length);
    set(NEXT_CODES, length, code + 1);
    set(CODES, symbol, reversed(code, length) << 8 | length);
  }
}

function reversed(code: i32, length: i32): i32 {
  let result = 0;
  for (let bit = 0; bit < length; bit++) result = result << 1 | (code >> bit & 1);
  return result;
}

function put(bits: u64, length: u64): void {
  const word = waiting | bits << waitingBits, filled = waitingBits + length;
  store<u64>(output, word);
  output += usize(filled >> 3);
  waiting = word >> (filled & ~7);
  waitingBits = filled & 7;
}

function putSymbol(symbol: i32): void {
  put(get(CODES, symbol) >> 8, get(CODES, symbol) & 255);
}

function putHeader(isLast: bool): void {
  put(isLast ? 5 : 4, 3);
  put(SYMBOLS - 257, 5);
  put(0, 5);
  put(15, 4);
  // The code for the lengths: no repeats, and four bits for each of 0 to 15.
  put(0, 9);
  for (let length = 0; length < 16; length++) put(4, 3);
  for (let symbol = 0; symbol < SYMBOLS; symbol++) put(reversed(get(CODES, symbol) & 255, 4), 4);
  // The one distance, which is 1, takes one bit.
  put(reversed(1, 4), 4);
}

function putSymbols(at: usize, end: usize): void {
  putSymbol(load<u8>(at++));
  while (at + 8 <= end) {
    const run = inline.always(runAt(at, end));
    if (run > 0) {
      putSymbol(symbolOf(run));
      put((run - 3) & ((1 << extraBitsOf(run)) - 1), extraBitsOf(run) + 1);
    } else {
      inline.always(putFour(at));
      inline.always(putFour(at + 4));
    }
    at += max(run, 8);
  }
  while (at < end) putSymbol(load<u8>(at++));
}

function putFour(at: usize): void {
  const a = get(CODES, load<u8>(at)), b = get(CODES, load<u8>(at, 1));
  const c = get(CODES, load<u8>(at, 2)), d = get(CODES, load<u8>(at, 3));
  // A shift reads only the low bits of its count, which hold the length.
  const front = u64(a >> 8 | b >> 8 << a), back = u64(c >> 8 | d >> 8 << c);
  inline.always(put(front | back << u64(a + b), (a + b + c + d) & 255));
}

function crcOfWord(word: u32, table: i32): u32 {
  return get(CRC_TABLES + 1024 * (table + 3), word & 255) ^
    get(CRC_TABLES + 1024 * (table + 2), word >> 8 & 255) ^
    get(CRC_TABLES + 1024 * (table + 1), word >> 16 & 255) ^
    get(CRC_TABLES + 1024 * table, word >> 24);
}

/** The checksum of a chunk, eight bytes at a step. */
export function crc32(at: usize, end: usize): u32 {
  let crc: u32 = ~0;
  for (; at + 8 <= end; at += 8) {
    crc = inline.always(crcOfWord(crc ^ load<u32>(at), 4)) ^
      inline.always(crcOfWord(load<u32>(at, 4), 0));
  }
  for (; at < end; at++) crc = get(CRC_TABLES, (crc ^ load<u8>(at)) & 255) ^ crc >> 8;
  return ~crc;
}

// Table k is for a byte that k more follow.
for (let entry = 0; entry < 8 * 256; entry++) {
  let crc: u32 = entry < 256 ? entry : get(CRC_TABLES, entry - 256);
  for (let bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
  set(CRC_TABLES, entry, crc);
}

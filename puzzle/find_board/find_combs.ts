/**
 * Finds combs in a profile of edges: three or more peaks at equal distances, anywhere along it. Each
 * pair of strong peaks seeds one, which grows both ways for as long as its teeth meet edges.
 */

/** Teeth at `start + k · pitch`, for k from 0 to `count`. */
export interface Comb {
  readonly start: number;
  readonly pitch: number;
  readonly count: number;
  /** As of a matched filter: the sum of the teeth's strengths over the root of their number. */
  readonly score: number;
}

/** In pixels. */
export const MIN_PITCH = 12;
const MAX_PEAKS = 40, MIN_PEAK = 0.12;
/** A comb of this many cells is more often a pattern or text than a board. */
const LONG = 13;
/** Growth ends after this many teeth that gain nothing, which lets it pass a missing edge. */
const PATIENCE = 3;
const SQUARE_PRIOR = 1.25;
/** Texture alone reaches about this contrast. */
const NOISE = 0.05;
/** Beyond this, an edge is simply there. The cap keeps a few bold lines from passing for a lattice. */
const CLEAR = 0.55;

/** What an edge of some contrast counts for. A missing one counts against. */
export function strengthOf(contrast: number): number {
  return Math.min(Math.max(contrast, 0), CLEAR) - NOISE;
}

/** The places of the local maxima, highest first. */
function peaksOf(profile: Float32Array): number[] {
  const peaks: number[] = [];
  for (let x = 0; x < profile.length; x++) {
    const value = profile[x];
    if (value >= MIN_PEAK && !(profile[x - 1] >= value) && !(profile[x + 1] > value)) peaks.push(x);
  }
  return peaks.sort((a, b) => profile[b] - profile[a]);
}

/** The highest boundary within `reach` of a place, or −1 if that lies outside the profile. */
export function peakNear(profile: Float32Array, place: number, reach: number): number {
  const last = Math.min(profile.length - 1, Math.floor(place + reach));
  let best = -1;
  for (let x = Math.max(0, Math.ceil(place - reach)); x <= last; x++) {
    if (best < 0 || profile[x] > profile[best]) best = x;
  }
  return best;
}

/** Adds teeth beyond one end. Each that meets an edge also corrects the pitch. */
function grow(profile: Float32Array, comb: Comb, direction: 1 | -1): Comb {
  const fixed = direction > 0 ? comb.start : comb.start + comb.count * comb.pitch;
  let best = comb, { pitch } = comb, sum = comb.score * Math.sqrt(comb.count + 1);
  for (let count = comb.count + 1; count <= best.count + PATIENCE; count++) {
    const tooth = peakNear(profile, fixed + direction * count * pitch, count > 3 ? 1.6 : 2.1);
    if (tooth < 0) break;
    sum += strengthOf(profile[tooth]);
    const score = sum / Math.sqrt(count + 1);
    if (profile[tooth] >= MIN_PEAK) pitch = Math.abs(tooth - fixed) / count;
    if (score > best.score) best = { start: Math.min(fixed, tooth), pitch, count, score };
  }
  return best;
}

/**
 * Whether two combs have the same teeth, but for those of a gutter's other edge. Long combs of one
 * pitch count as the same, or the stretches of a patterned backdrop would crowd out all others.
 */
export function isSameComb(a: Comb, b: Comb): boolean {
  if (Math.min(a.count, b.count) >= LONG) return Math.abs(a.pitch - b.pitch) < 0.5;
  return a.count === b.count && Math.abs(a.pitch - b.pitch) * a.count < 3 &&
    Math.abs(a.start - b.start) < a.pitch / 8;
}

/** The combs that grow from the pairs of the highest peaks. */
function combsFrom(profile: Float32Array, peaks: readonly number[]): Comb[] {
  const seeds = peaks.slice(0, MAX_PEAKS).sort((a, b) => a - b), combs: Comb[] = [];
  seeds.forEach((start, index) => {
    for (const end of seeds.slice(index + 1)) {
      // The edge between two peaks may be too faint to be a peak itself.
      for (let count = 1; count <= 2 && end - start >= count * MIN_PITCH; count++) {
        const middle = count === 2
          ? strengthOf(profile[peakNear(profile, (start + end) / 2, 1)])
          : 0;
        const sum = strengthOf(profile[start]) + middle + strengthOf(profile[end]);
        const score = sum / Math.sqrt(count + 1);
        const seed = { start, pitch: (end - start) / count, count, score };
        combs.push(grow(profile, grow(profile, seed, 1), -1));
      }
    }
  });
  return combs;
}

function isTooth({ start, pitch }: Comb, place: number): boolean {
  return Math.abs(place - start - pitch * Math.round((place - start) / pitch)) <
    Math.min(3.5, pitch / 6);
}

/**
 * The best `limit` combs. `likelyPitch` is that of the other axis: since most tiles are square, two
 * teeth will do at that distance.
 */
export function findCombs(profile: Float32Array, limit: number, likelyPitch: number = 0): Comb[] {
  const peaks = peaksOf(profile);
  const best = (seeds: readonly number[]): Comb[] => {
    const combs = combsFrom(profile, seeds).flatMap((comb) => {
      const isSquare = Math.abs(comb.pitch - likelyPitch) < 1.5;
      return isSquare
        ? [{ ...comb, score: SQUARE_PRIOR * comb.score }]
        : comb.count > 1
        ? [comb]
        : [];
    });
    return bestDistinct(combs, isSameComb, limit);
  };
  const combs = best(peaks), [first] = combs;
  if (!first || first.count < LONG) return combs;
  // A pattern takes up the highest peaks, and the best combs, so the others get a search of their own.
  return [first, ...best(peaks.filter((peak) => !isTooth(first, peak)))];
}

/**
 * The `limit` items of the highest score, of which no two are the same. Only items of one kind are
 * compared, which makes a long list quicker.
 */
export function bestDistinct<Item extends { readonly score: number }>(
  items: readonly Item[],
  isSame: (a: Item, b: Item) => boolean,
  limit: number,
  kindOf: (item: Item) => number = () => 0,
): Item[] {
  const kept: Item[] = [], keptByKind = new Map<number, Item[]>();
  for (const item of items.toSorted((a, b) => b.score - a.score)) {
    if (kept.length === limit) break;
    const kind = kindOf(item), alike = keptByKind.get(kind) ?? [];
    if (alike.some((other) => isSame(item, other))) continue;
    if (alike.push(item) === 1) keptByKind.set(kind, alike);
    kept.push(item);
  }
  return kept;
}

/**
 * Centres and scales `values` in place, so that the dot product of two such runs is Pearson's
 * correlation. A run that varies by less than `noise` shrinks towards 0, and so matches nothing.
 */
export function normalise<Values extends Float32Array | Float64Array>(
  values: Values,
  noise: number = 0,
): Values {
  let mean = 0;
  for (let at = 0; at < values.length; at++) mean += values[at];
  mean /= values.length;
  let energy = noise * noise * values.length;
  for (let at = 0; at < values.length; at++) energy += (values[at] - mean) * (values[at] - mean);
  const scale = energy > 0 ? 1 / Math.sqrt(energy) : 0;
  for (let at = 0; at < values.length; at++) values[at] = (values[at] - mean) * scale;
  return values;
}

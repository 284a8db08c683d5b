import type { VNode } from "preact";
import type { ResultView } from "../../protocol.ts";

const PLOT = { left: 56, right: 472, top: 10, bottom: 140 };

/** The best and the mean fitness of each generation. */
export function FitnessChart({ best, mean }: NonNullable<ResultView["fitness"]>): VNode {
  const all = [...best, ...mean];
  const [low, high] = [Math.min, Math.max].map((pick) => all.reduce((a, b) => pick(a, b)));
  const last = best.length - 1;
  const x = (generation: number): number =>
    PLOT.left + (PLOT.right - PLOT.left) * generation / (last || 1);
  const y = (fitness: number): number =>
    PLOT.top + (PLOT.bottom - PLOT.top) * (high - fitness) / (high - low || 1);
  // The leading dot shows a search that ended in its first generation.
  const line = (values: readonly number[]): string =>
    `M${x(0)},${y(values[0])}h0L${values.map((value, at) => `${x(at)},${y(value)}`).join(" ")}`;
  return (
    <figure class="chart">
      <svg viewBox="0 0 480 164" role="img" aria-label="Fitness in each generation">
        {[...new Set([low, (low + high) / 2, high])].map((value) => (
          <g key={value}>
            <path class="rule" d={`M${PLOT.left},${y(value)}H${PLOT.right}`} />
            <text x={PLOT.left - 8} y={y(value) + 4} text-anchor="end">
              {Number(value.toPrecision(3))}
            </text>
          </g>
        ))}
        <text x={PLOT.left} y="158">0</text>
        <text x={(PLOT.left + PLOT.right) / 2} y="158" text-anchor="middle">generation</text>
        <text x={PLOT.right} y="158" text-anchor="end">{last}</text>
        <path class="mean" d={line(mean)} />
        <path class="best" d={line(best)} />
      </svg>
      <figcaption class="legend">
        <span class="best">best fitness</span>
        <span class="mean">mean fitness</span>
      </figcaption>
    </figure>
  );
}

import { groupDigits } from "nqueens/text";
import { useMemo } from "preact/hooks";
import { useSize } from "../controls/hooks.ts";
import { columnsAt, type Moment, type Recording } from "./recording.ts";

const FIRST_REACH = 32;
const MARGIN = { left: 40, right: 16, top: 12, bottom: 28 };

/** A step that reports no conflicts keeps those before it, and a solution has none. */
function filledIn({ conflicts, solutions }: Recording): Int32Array {
  const values = conflicts.slice();
  for (const step of solutions) values[step] = 0;
  for (let step = 1; step < values.length; step++) if (values[step] < 0) values[step] = values[step - 1];
  return values;
}

/** Round values from 0 to at most `limit`. */
function ticksUpTo(limit: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(limit / 5)));
  const gap = power * ([1, 2, 5].find((factor) => limit / (factor * power) <= 5) ?? 10);
  return Array.from({ length: Math.floor(limit / gap) + 1 }, (_, index) => index * gap);
}

const queenCounts = (recording: Recording) =>
  recording.conflicts.map((_, step) =>
    columnsAt(recording, step).reduce((count, column) => count + Number(column >= 0), 0),
  );

const SUBJECTS = {
  conflicts: { valuesOf: filledIn, name: "Attacking pairs" },
  queens: { valuesOf: queenCounts, name: "Queens on the board" },
};

export function CurveFigure({ recording, step, subject }: Moment & { subject: keyof typeof SUBJECTS }) {
  const [ref, width, height] = useSize<HTMLDivElement>();
  const { valuesOf, name } = SUBJECTS[subject];
  const values = useMemo(() => valuesOf(recording), [recording]);
  const most = useMemo(() => values.reduce((a, b) => Math.max(a, b), 1), [values]);
  // The axis doubles as the run goes on, so that the early steps are not squeezed by the many to come.
  const reach = Math.min(recording.lastStep, 2 ** Math.ceil(Math.log2(Math.max(step, FIRST_REACH))));
  const xOf = (at: number) => MARGIN.left + (at / reach) * (width - MARGIN.left - MARGIN.right);
  const yOf = (value: number) =>
    height - MARGIN.bottom - (value / most) * (height - MARGIN.top - MARGIN.bottom);

  // Steps that share a pixel are drawn as their highest and lowest, so that no spike is lost.
  const stride = Math.ceil(reach / width);
  const first = values.findIndex((value) => value >= 0);
  const points: string[] = [];
  for (let at = first; at <= step; at += stride) {
    const stretch = values.subarray(at, Math.min(at + stride, step + 1));
    points.push(`${xOf(at)},${yOf(Math.max(...stretch))}`, `${xOf(at)},${yOf(Math.min(...stretch))}`);
  }

  const hasBegun = step >= first;
  const label = hasBegun
    ? `${name}: ${groupDigits(values[first])} at first, ${groupDigits(values[step])} now.`
    : `${name}: the curve is still empty.`;
  return (
    <figure class="figure">
      <div ref={ref}>
        <svg class={`curve ${subject}`} width={width} height={height} role="img" aria-label={label}>
          {ticksUpTo(most).map((value) => (
            <g key={value}>
              <path class="rule" d={`M${MARGIN.left} ${yOf(value)}H${width - MARGIN.right}`} />
              <text x={MARGIN.left - 8} y={yOf(value)} text-anchor="end">
                {value}
              </text>
            </g>
          ))}
          {ticksUpTo(reach).map((at) => (
            <text key={at} x={xOf(at)} y={height - 10} text-anchor="middle">
              {groupDigits(at)}
            </text>
          ))}
          {hasBegun && (
            <polygon points={`${xOf(first)},${yOf(0)} ${points.join(" ")} ${xOf(step)},${yOf(0)}`} />
          )}
          <polyline points={points.join(" ")} />
          {hasBegun && <circle cx={xOf(step)} cy={yOf(values[step])} r={5} />}
        </svg>
      </div>
      <figcaption>{name}, step by step.</figcaption>
    </figure>
  );
}

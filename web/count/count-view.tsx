import { counted, formatDuration, groupDigits } from "nqueens/text";
import { useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { Commands } from "../controls/command.tsx";
import { SeedField, WholeField } from "../controls/fields.tsx";
import { Working } from "../controls/working.tsx";
import { type CountSettings, MAX_COUNT_SIZE, type ViewProps } from "../link/settings.ts";
import { solutionPool } from "../work/pools.ts";
import { useTask } from "../work/use-task.ts";
import { EstimatedCount, samplesFor } from "./estimated-count.tsx";
import { ExactCount } from "./exact-count.tsx";
import { SolutionCanvas } from "./solution-canvas.tsx";
import "./count.css";

/** A larger count would keep a tab open for many hours. */
const MAX_EXACT_SIZE = 24;
/** From here on a count takes long enough for an estimate to be welcome. */
const MIN_ESTIMATED_SIZE = 20;
const SAMPLE_SIZES = [8, 16, 18, 27, 100, 1_000_000];

function RandomSolution({ n, seed }: CountSettings) {
  const task = useTask((signal) => solutionPool.call((api) => api.solve(n, seed), { signal }), [n, seed]);
  const result = task.value;
  return (
    <div class="stack random-solution">
      <Working task={task} label="Placing the queens…" />
      {result && !result.queens && (
        <p class="aside">
          {result.outcome === "impossible"
            ? "There is no solution to draw."
            : "The search gave up; try another seed."}
        </p>
      )}
      {result?.queens && (
        <>
          <h2>
            One at random <span class="aside">found in {formatDuration(result.seconds)}</span>
          </h2>
          <SolutionCanvas key={`${n} ${seed}`} queens={result.queens} />
        </>
      )}
    </div>
  );
}

export function CountView({ settings: { n, seed }, change }: ViewProps<"count">) {
  // A sample size replaces a refused text, even if it is the size that the field had before.
  const [samplesTried, setSamplesTried] = useState(0);
  const isExact = n <= MAX_EXACT_SIZE;
  const isEstimated = n >= MIN_ESTIMATED_SIZE;
  const commands = [
    isExact && `count ${n}`,
    isEstimated && `estimate ${n} --samples ${samplesFor(n)} --seed ${seed}`,
    n > 0 && `solve ${n} --seed ${seed}`,
  ].filter((words) => words !== false);
  return (
    <div class="split count">
      <div class="stack form">
        <div class="row">
          <WholeField
            key={samplesTried}
            label="Size"
            value={n}
            min={0}
            max={MAX_COUNT_SIZE}
            onChange={(n) => change({ n })}
          />
          <SeedField value={seed} onChange={(seed) => change({ seed })} />
        </div>
        <div class="row sample-sizes">
          <span class="caption">Try</span>
          {SAMPLE_SIZES.map((size) => (
            <Button
              key={size}
              label={groupDigits(size)}
              onClick={() => {
                setSamplesTried(samplesTried + 1);
                change({ n: size });
              }}
            />
          ))}
        </div>
        <div class="card stack answer">
          <h2>In how many ways can {counted(n, "queen")} be placed?</h2>
          {isExact && <ExactCount n={n} />}
          {isEstimated && <EstimatedCount n={n} seed={seed} isAutomatic={!isExact} />}
        </div>
        <Commands commands={commands} />
      </div>
      {n > 0 && <RandomSolution n={n} seed={seed} />}
    </div>
  );
}

import type { Estimate } from "nqueens/internal";
import { groupDigits } from "nqueens/text";
import { Button } from "../controls/button.tsx";
import { Working } from "../controls/working.tsx";
import { useTask } from "../work/use-task.ts";

/** A fixed number of samples, rather than of seconds, lets a link give the same figure on every machine. */
export const samplesFor = (n: number) => Math.max(1, Math.round(1e5 / n ** 2)) * 200;

function PowerOfTen({ exponent, factor }: { exponent: number; factor?: string }) {
  return (
    <span class="scientific">
      {factor && `${factor} × `}10<span class="unseen"> to the power </span>
      <sup>{groupDigits(exponent)}</sup>
    </span>
  );
}

function Scientific({ log10 }: { log10: number }) {
  const [factor, carry] = (10 ** (log10 % 1)).toExponential(2).split("e");
  return <PowerOfTen factor={factor} exponent={Math.floor(log10) + Number(carry)} />;
}

function Figure({ estimate: { kind, log10, low, high, samples } }: { estimate: Estimate }) {
  if (log10 === null) return null;
  return (
    <>
      <p class="total">
        ≈ {kind === "fit" ? <PowerOfTen exponent={Math.round(log10)} /> : <Scientific log10={log10} />}
      </p>
      {low === null || high === null ? (
        <p>solutions, by a formula fitted to smaller boards. It has no error bound.</p>
      ) : (
        <p>
          solutions, estimated from {groupDigits(samples)} random samples. The 95% interval runs from{" "}
          <Scientific log10={low} /> to <Scientific log10={high} />.
        </p>
      )}
    </>
  );
}

export function EstimatedCount({ n, seed, isAutomatic }: { n: number; seed: number; isAutomatic: boolean }) {
  const task = useTask<Estimate | null>(
    async (signal, report) => {
      const { estimate } = await import("./library.ts");
      return estimate(n, {
        seed,
        samples: samplesFor(n),
        signal,
        onProgress: (progress) => report(progress.estimate),
      });
    },
    [n, seed],
    isAutomatic,
  );
  return (
    <div class={isAutomatic ? undefined : "second-figure"}>
      {task.state === "idle" && <Button label="Estimate it in a moment" usesFields onClick={task.start} />}
      <div role="status" aria-busy={task.state === "running"}>
        {task.value && <Figure estimate={task.value} />}
      </div>
      <Working task={task} label="Sampling…" />
    </div>
  );
}

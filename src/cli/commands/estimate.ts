import { Option } from "@commander-js/extra-typings";
import { type Estimate, type EstimateProgress, estimate, limits, NQueensError } from "../../internal.ts";
import { formatDuration, groupDigits, parseWhole } from "../../text.ts";
import { jsonFlag, seconds, seedFlag, threadsFlag, whole } from "../flags.ts";
import { newCommand } from "../help.ts";
import { interruptSignal } from "../interrupt.ts";
import { jsonLine, writeOutput } from "../output.ts";
import { withProgress } from "../progress.ts";

const FIT_FORMULA = "2.54·n!·e^(−0.944001n)";

/** A number from its logarithm. Past a million digits the fit's constant cannot settle the leading ones. */
function formatPower(log10: number, digits: number): string {
  if (log10 >= 1e6) return `10^(${log10.toExponential(5).replace("+", "")})`;
  if (log10 < digits) return String(Number((10 ** log10).toPrecision(digits)));
  const exponent = Math.floor(log10);
  const [mantissa, carry] = (10 ** (log10 - exponent)).toExponential(digits - 1).split("e");
  return `${mantissa}e${exponent + Number(carry)}`;
}

function describe({ n, kind, log10, low, high, fitLog10, ...effort }: Estimate): string[] {
  const fit = formatPower(fitLog10, 3);
  if (kind === "fit") {
    const limit = groupDigits(limits.sampledSize);
    return [
      `Q(${n}) ≈ ${fit}`,
      `This is the fit ${FIT_FORMULA}, with no interval: sampling ends at ${limit}.`,
    ];
  }
  const work = `${groupDigits(effort.samples)} samples in ${formatDuration(effort.seconds)} (--seed ${effort.seed})`;
  if (log10 === null || low === null || high === null) return [`Q(${n}) ≈ 0`, `No solution met: ${work}`];
  const percent = Number((100 * (10 ** (high - log10) - 1)).toPrecision(2));
  const digits = percent < 0.5 ? 5 : 4;
  return [
    `Q(${n}) ≈ ${formatPower(log10, digits)}`,
    `95% interval: ${formatPower(low, digits)} to ${formatPower(high, digits)} (±${percent}%)`,
    `Sampled: ${work}`,
    `Asymptotic fit: ${fit}, from ${FIT_FORMULA}`,
  ];
}

export const command = newCommand(
  "estimate",
  "Estimate Q(n), the number of solutions: with a 95% interval up to size 1,000, by a fit beyond.",
  [
    ["estimate 28", "the first size that nobody has counted"],
    ["estimate 100 --seconds 30", "a narrower interval, for more time"],
    ["estimate 50 --samples 20000 --seed 1", "the same figures on every run"],
    ["estimate 1000000", "the asymptotic fit alone"],
  ],
)
  .argument("<n>", "the board's size", (text) => parseWhole("The size", text, 0))
  .option(
    "--seconds <seconds>",
    "how long to sample (default: 5, or until within ±0.5%)",
    seconds("--seconds"),
  )
  .option("--samples <count>", "how many boards to start from", whole("--samples", 1, limits.estimateSamples))
  .addOption(seedFlag())
  .addOption(threadsFlag())
  .addOption(jsonFlag())
  .action(async (n, { json, ...options }) => {
    const print = (result: Estimate) =>
      writeOutput(json ? jsonLine(result) : `${describe(result).join("\n")}\n`);
    const signal = interruptSignal();
    let soFar: Estimate | null = null;
    const sample = (show: (progress: EstimateProgress) => void) =>
      estimate(n, {
        ...options,
        signal,
        onProgress(progress) {
          soFar = progress.estimate;
          show(progress);
        },
      });
    try {
      await print(await withProgress("Sampling", sample));
    } catch (error) {
      // The replicas so far are a whole estimate with a wider interval, so Ctrl-C need not lose them.
      if (signal.aborted && soFar) await print(soFar);
      throw error;
    }
  });

for (const name of ["rules", "place", "wall"])
  command.addOption(new Option(`--${name} <value>`).hideHelp()).on(`option:${name}`, () => {
    throw new NQueensError("unsupported", "An estimate needs the ordinary rules.");
  });

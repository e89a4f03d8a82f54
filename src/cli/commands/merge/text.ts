import { countCommand, describeRange, listSome, type MergeResult, shapeWords } from "../../../internal.ts";
import { counted, formatDuration, groupDigits } from "../../../text.ts";
import { formatRate, formatShare } from "../cluster/status-text.ts";

const LISTED_PIECES = 100;

function describeGaps({ saved, gaps, missingParts, thirds }: MergeResult): string {
  const passes = [...new Set(gaps.map(({ pass }) => pass))].join(" and ");
  const where =
    missingParts.length > 0
      ? `${missingParts.length === 1 ? "part" : "parts"} ${listSome(missingParts)}`
      : listSome(gaps.map(describeRange));
  const size = `${groupDigits(gaps.reduce((sum, { from, to }) => sum + to - from, 0))} missing from the ${passes} pass`;
  return `incomplete: ${shapeWords(saved.board)} has a gap in ${where} (pieces: ${size}); subtotal ${thirds} thirds`;
}

/** The missing parts for which none of these jobs has a file. */
function partsBeside({ missingParts }: MergeResult, jobs: MergeResult["running"]): string[] {
  const parts = new Set(jobs.map(({ part }) => part));
  return missingParts.filter((part) => !parts.has(part));
}

export function describeUnfinished(result: MergeResult): string {
  const { progress, rate, secondsLeft, running, stalled, notBegun } = result;
  const pace =
    rate && secondsLeft ? `${formatRate(rate)}, about ${formatDuration(secondsLeft)} left` : "no rate yet";
  const stalls = stalled.map(
    ({ part, progress, secondsSinceSave }) =>
      `${part} (at ${formatShare(progress)}, saved ${formatDuration(secondsSinceSave)} ago)`,
  );
  const waiting = result.missingParts.length > 0 ? partsBeside(result, [...running, ...stalled]) : notBegun;
  return [
    describeGaps(result),
    `Done:      ${formatShare(progress)}`,
    `Running:   ${running.length > 0 ? `${counted(running.length, "job")}, ${pace}` : "none"}`,
    ...(stalls.length > 0 ? [`Stalled:   ${listSome(stalls)}`] : []),
    ...(waiting.length > 0 ? [`Not begun: ${listSome(waiting)}`] : []),
  ].join("\n");
}

export function* remarksOn(result: MergeResult, isWritten: boolean): Generator<string> {
  const { saved, counter, count, gaps, overlaps, audit, mended, doubleChecked, running, notBegun } = result;
  const passes = gaps.map(({ pass }) => pass);
  const [idle] = partsBeside(result, running);
  if (idle)
    yield `Count or resume each missing part as in \`${countCommand(saved.board, counter, passes, idle)} --checkpoint FILE\`.`;
  if (count !== null && notBegun.length > 0) yield `No work is in ${listSome(notBegun)}.`;
  if (mended.length > 0) {
    const pieces = mended.map(({ pass, from }) => `--piece ${pass === "main" ? "" : `${pass}:`}${from}`);
    const advice = isWritten
      ? ""
      : ` To keep that, merge again with --mend ${pieces.join(" ")} --output FILE.`;
    yield `Mended ${counted(mended.length, "subtotal")}.${advice}`;
  } else if (overlaps.pieces > 0) {
    const compared = `subtotals that could be compared: ${groupDigits(overlaps.comparisons)}, and none differs`;
    yield `Pieces counted more than once: ${groupDigits(overlaps.pieces)}; ${compared}.`;
  }
  if (doubleChecked) yield "A second decomposition gives the same total.";
  else if (count !== null && saved.runs.some(({ pass }) => pass === "check"))
    yield "The second decomposition is unfinished, so it was not compared. --double-check shows how far it is.";
  if (!audit) return;
  const share = `${groupDigits(audit.recounted)} of ${groupDigits(audit.subtotals)} subtotals`;
  yield `The audit recounted ${share}, and none differs (--seed ${audit.seed}).`;
  for (const pass of new Set(audit.ranges.map(({ pass }) => pass))) {
    const ranges = audit.ranges.filter((range) => range.pass === pass);
    const numbers = ranges.map(({ from, to }) => (to - from === 1 ? `${from}` : `${from} to ${to - 1}`));
    const more = numbers.length > LISTED_PIECES ? ", and more that --json lists" : "";
    yield `Pieces of the ${pass} pass: ${numbers.slice(0, LISTED_PIECES).join(", ")}${more}.`;
  }
  if (audit.cells > 0)
    yield `Plain backtracking agrees with the kernel on ${counted(audit.cells, "cell")} of them.`;
}

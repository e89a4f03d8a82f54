import { type Board, check, wantedOf } from "nqueens/internal";
import { counted } from "nqueens/text";
import { includes } from "../board/squares.ts";
import { Button } from "../controls/button.tsx";
import { Working } from "../controls/working.tsx";
import type { Analysis, useAnalysis } from "./use-analysis.ts";
import type { Mismatch } from "./use-import.ts";

interface Wording {
  headline: string;
  detail?: string;
  tone?: "good" | "bad";
}

function wordingOf(board: Board, analysis: Analysis | undefined): Wording {
  const [{ queens }, wanted] = [board, wantedOf(board)];
  const { attackingPairs, valid, violations } = check(board, { limit: 1 });
  if (valid)
    return { headline: "Solved", detail: `${counted(wanted, "queen")}, and no attack.`, tone: "good" };
  const deadEnd = `This board cannot be completed. ${analysis?.reason ?? ""}`;
  if (attackingPairs > 0)
    return { headline: counted(attackingPairs, "attacking pair"), detail: deadEnd, tone: "bad" };
  if (violations.length > 0) {
    const isBlocked = queens.some((queen) => includes(board.blocked, queen));
    const detail = `A queen stands on ${isBlocked ? "a blocked square" : "a wall"}.`;
    return { headline: "Not allowed", detail, tone: "bad" };
  }
  if (queens.length > wanted)
    return { headline: "Too many queens", detail: `The board is to hold ${wanted}.`, tone: "bad" };
  if (!analysis) return { headline: "" };
  if (analysis.outcome === "impossible") return { headline: "No solution", detail: deadEnd, tone: "bad" };
  if (analysis.outcome !== "solved") return { headline: "Undecided", detail: "The search gave up." };
  const placed = `${queens.length} of ${counted(wanted, "queen")} placed.`;
  if (!analysis.ways) return { headline: "Can be completed", detail: placed };
  const { count } = analysis.ways;
  return {
    headline: counted(count, "solution"),
    detail: `This board can be completed. ${placed}`,
  };
}

export function Verdict({
  board,
  mismatch,
  task,
  countAnyway,
}: { board: Board; mismatch?: Mismatch } & ReturnType<typeof useAnalysis>) {
  const { headline, detail, tone }: Wording = mismatch ?? wordingOf(board, task.value);
  const uncounted = task.value?.uncounted;
  return (
    <div class="verdict">
      <div role="status">
        <p class={`headline ${tone ?? ""}`}>{headline}</p>
        <p>{detail}</p>
      </div>
      <Working task={task} label={task.value ? "Counting the ways…" : "Searching…"} />
      {uncounted?.refusal && <p class="aside">{uncounted.refusal}</p>}
      {uncounted && !uncounted.refusal && (
        <div class="row working">
          <span>There are too many ways to count at once.</span>
          <Button label="Count anyway" onClick={countAnyway} />
        </div>
      )}
    </div>
  );
}

import { type Verdict as Judgement, wantedOf } from "nqueens/internal";
import { counted, listCounts } from "nqueens/text";
import { includes } from "../board/squares.ts";
import { Button } from "../controls/button.tsx";
import { Working } from "../controls/working.tsx";
import { squareName } from "../text.ts";
import type { Position } from "./edits.ts";
import type { Analysis, useAnalysis } from "./use-analysis.ts";
import type { Pasted } from "./use-pasted.ts";

interface Wording {
  headline: string;
  detail?: string;
  tone?: "good" | "bad";
}

function wordingOf(
  { board }: Position,
  verdict: Judgement,
  analysis: Analysis | undefined,
  reason?: string,
): Wording {
  const [{ queens }, wanted] = [board, wantedOf(board)];
  const { attackingPairs, valid, status, violations } = verdict;
  if (valid)
    return { headline: "Solved", detail: `${counted(wanted, "queen")}, and no attack.`, tone: "good" };
  const missing = violations.flatMap((fault) => (fault.kind === "missing-queen" ? [fault.square] : []));
  const more =
    missing.length > 1 ? `, and so ${missing.length > 2 ? "are" : "is"} ${missing.length - 1} more` : "";
  const lack = missing[0] && `The fixed queen in ${squareName(missing[0])} is missing${more}.`;
  const deadEnd = reason ?? "This board cannot be completed. Hint shows why.";
  if (attackingPairs > 0)
    return { headline: counted(attackingPairs, "attacking pair"), detail: lack ?? deadEnd, tone: "bad" };
  if (lack) return { headline: "Queen missing", detail: lack, tone: "bad" };
  if (violations.length > 0) {
    const isBlocked = queens.some((queen) => includes(board.blocked, queen));
    const detail = `A queen stands on ${isBlocked ? "a blocked square" : "a wall"}.`;
    return { headline: "Not allowed", detail, tone: "bad" };
  }
  if (status === "invalid")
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

/** The board's own verdict would be taken for that of the text. */
function wordingAside({ front, task }: Pasted): Wording {
  const detail = "The board is still the earlier one.";
  if (task.error || front?.status === "unreadable") return { headline: "Cannot be read", detail };
  if (front?.isMisfit)
    return { headline: "Wrong size", detail: "The board still shows your puzzle.", tone: "bad" };
  return { headline: front ? "Not shown" : "Not read yet", detail };
}

/** Says which of the pasted boards the headline speaks of. */
function originOf({ front, task: { value }, isPreview }: Pasted): string | undefined {
  if (!front || !value) return undefined;
  const place = Number.isFinite(front.line) ? `Line ${front.line}. ` : "";
  if (value.boards.length > 1) return `${place}In all: ${listCounts(value.counts)}.`;
  return isPreview ? "This is the pasted board. Your own is kept." : undefined;
}

interface VerdictProps extends ReturnType<typeof useAnalysis> {
  position: Position;
  verdict: Judgement;
  pasted: Pasted;
  /** Why a dead end is one, if one sentence says it. */
  reason: string | undefined;
}

export function Verdict({ position, verdict, pasted, reason, task, countAnyway }: VerdictProps) {
  const { headline, detail, tone } = pasted.isAside
    ? wordingAside(pasted)
    : wordingOf(position, verdict, task.value, reason);
  const uncounted = task.value?.uncounted;
  return (
    <div class="verdict">
      <div role="status">
        <p class={`headline ${tone ?? ""}`}>{headline}</p>
        <p>{detail}</p>
        <p class="aside">{originOf(pasted)}</p>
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

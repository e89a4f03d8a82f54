// Has the CPU recount a random share of what the GPU counts.
import { NQueensError } from "../../support/errors.ts";
import { counted, groupDigits } from "../../support/text.ts";
import type { Lane } from "../lanes.ts";
import { describeRange } from "../ledger/ledger.ts";
import type { Pass } from "../ledger/passes.ts";

/** A piece's chance to be recounted, as long as the one thread that does so keeps up. */
const CHECKED_SHARE = 0.01;

/** The GPU never waits for a recount. A difference fails its next batch, or `confirm` at the end. */
export function withChecks(lane: Lane, checker: Lane, pass: Pass): Lane {
  const seen = { pieces: 0, from: Number.POSITIVE_INFINITY, to: 0 };
  let checking: Promise<void> | undefined;
  let failure: unknown;
  let isClosed = false;

  function difference(piece: number, claimed: bigint, actual: bigint): NQueensError {
    const found = `${groupDigits(claimed)} solutions in piece ${piece} of the ${pass} pass, but the CPU finds ${groupDigits(actual)}`;
    const doubted = `${counted(seen.pieces, "piece")} since this start, within ${describeRange(seen)}`;
    return new NQueensError(
      "self-check",
      `${lane.name} finds ${found}. All that it has counted is in doubt: ${doubted}, and any from earlier starts. ` +
        "Do not trust a checkpoint, saved count or cluster run that holds them.",
    );
  }

  async function check(piece: number, claimed: bigint): Promise<void> {
    try {
      const [actual] = await checker.count([piece], Number.POSITIVE_INFINITY);
      if (actual !== claimed) failure = difference(piece, claimed, actual);
    } catch (error) {
      // A lane that is lost is closed, and its last recount with it.
      if (!isClosed) failure = error;
    }
    checking = undefined;
  }

  return {
    ...lane,
    async count(pieces, seconds) {
      const solutions = await lane.count(pieces, seconds);
      if (failure) throw failure;
      if (!checking && (seen.pieces === 0 || Math.random() < CHECKED_SHARE * solutions.length)) {
        const at = Math.floor(Math.random() * solutions.length);
        checking = check(pieces[at], solutions[at]);
      }
      seen.pieces += solutions.length;
      for (const at of solutions.keys()) {
        seen.from = Math.min(seen.from, pieces[at]);
        seen.to = Math.max(seen.to, pieces[at] + 1);
      }
      return solutions;
    },
    async confirm() {
      await checking;
      if (failure) throw failure;
    },
    close() {
      isClosed = true;
      lane.close();
      checker.close();
    },
  };
}

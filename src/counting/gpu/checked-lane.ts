// Has the CPU recount a random share of the pieces that the GPU counts.
import { hasCode, NQueensError } from "../../base/support/errors.ts";
import { counted, groupDigits } from "../../base/support/text.ts";
import type { Lane } from "../lanes.ts";
import { describeRange } from "../ledger/ledger.ts";
import type { Pass } from "../ledger/passes.ts";

/** A piece's chance to be recounted, as long as the one thread that does so keeps up. */
const CHECKED_SHARE = 0.01;
/** A recount starts no further piece after this long, so that the end of a count has little to wait for. */
const CHECK_SECONDS = 0.2;

type Claim = readonly [piece: number, solutions: bigint];

/** In random order, since the last of them may not be reached. */
function drawClaims(pieces: readonly number[], solutions: readonly bigint[], least: number): Claim[] {
  const count = Math.max(least, Math.floor(CHECKED_SHARE * solutions.length + Math.random()));
  return Array.from({ length: count }, () => {
    const at = Math.floor(Math.random() * solutions.length);
    return [pieces[at], solutions[at]];
  });
}

/** The GPU never waits for a recount. A difference fails its next batch, or `confirm` at the end. */
export function withChecks(lane: Lane, checker: Lane, pass: Pass): Lane {
  const seen = { pieces: 0, from: Number.POSITIVE_INFINITY, to: 0 };
  let checking: Promise<void> | undefined;
  let failure: unknown;
  let isClosed = false;

  function inDoubt(finding: string): NQueensError {
    const within = seen.pieces > 0 ? `, within ${describeRange(seen)}` : "";
    const doubted = `${counted(seen.pieces, "piece")} since this start${within}`;
    return new NQueensError(
      "self-check",
      `${finding} All that it has counted is in doubt: ${doubted}, and any from earlier starts. ` +
        "Do not trust a checkpoint, saved count or cluster run that holds them.",
    );
  }

  function difference([piece, claimed]: Claim, actual: bigint): NQueensError {
    const found = `${groupDigits(claimed)} solutions in piece ${piece} of the ${pass} pass`;
    return inDoubt(`${lane.name} finds ${found}, but the CPU finds ${groupDigits(actual)}.`);
  }

  async function check(claims: readonly Claim[]): Promise<void> {
    try {
      const pieces = claims.map(([piece]) => piece);
      const actual = await checker.count(pieces, CHECK_SECONDS);
      const at = actual.findIndex((solutions, index) => solutions !== claims[index][1]);
      if (at >= 0) failure = difference(claims[at], actual[at]);
    } catch (error) {
      // A lane that is lost is closed, and its last recount with it.
      if (!isClosed) failure = error;
    }
    checking = undefined;
  }

  return {
    ...lane,
    async count(pieces, seconds) {
      const solutions = await lane.count(pieces, seconds).catch((error) => {
        throw hasCode(error, "self-check") ? inDoubt(error.message) : error;
      });
      if (failure) throw failure;
      const claims = checking ? [] : drawClaims(pieces, solutions, Number(seen.pieces === 0));
      if (claims.length > 0) checking = check(claims);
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

import { writeCheckpoint } from "../counting/checkpoint/checkpoint.ts";
import { saveRun, Tally } from "../counting/ledger/tally.ts";
import { withConnection } from "./connection.ts";
import { requireSize, type ServerOptions } from "./options.ts";
import { type RunStatus, statusOf } from "./status.ts";
import { Store } from "./store.ts";

/** Writes the finished work of a run, in any state, as a checkpoint. Gives the status at that moment. */
export async function exportCheckpoint(
  n: number,
  path: string,
  options: ServerOptions = {},
): Promise<RunStatus> {
  requireSize(n);
  const snapshot = await withConnection(options, "prompt", (connection) =>
    new Store(connection).snapshot(n, { withLedger: true }),
  );
  const status = statusOf(snapshot);
  // The sums stay apart, as on the server, so that an audit can recount one at a time.
  const runs = snapshot.subtotals.map(({ from, to, thirds }) =>
    saveRun({ pass: "main", from, to, thirds: [thirds] }),
  );
  await writeCheckpoint(path, {
    ...new Tally(snapshot.run.plan.board).header,
    seconds: snapshot.seconds,
    runs,
  });
  return status;
}

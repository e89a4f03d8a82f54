import type { EntryVerdict, TextVerdict } from "../../../internal.ts";
import { counted, csvLine, jsonItems, listCounts } from "../../../text.ts";
import { nameOfInput } from "../../input-files.ts";
import type { Chunk } from "../../output.ts";
import { withFlagNames } from "../../status.ts";

/** One way of printing a run of `check`. */
export interface CheckOutput {
  readonly opening?: string;
  board?(path: string, judged: EntryVerdict): Iterable<Chunk>;
  file(path: string, verdict: TextVerdict): string;
  closing?(): string;
}

/** For one file: everything, and its errors are left to standard error. */
export const fullText: CheckOutput = {
  file(_, { boards, counts, errors, headline, details, notes }) {
    if (boards === 0 && errors.length > 0) return "";
    const top = errors.length > 0 ? `unreadable in part: ${listCounts(counts)}` : headline;
    return withFlagNames(
      `${[top, ...details].join("\n  ")}\n${boards > 0 ? `Read as ${notes.join("; ")}.\n` : ""}`,
    );
  },
};

/** For many files: a verdict, its first fault and how it was read. */
export function briefText(files: number): CheckOutput {
  const totals = { valid: 0, incomplete: 0, invalid: 0, unreadable: 0 };
  return {
    file(path, { status, boards, headline, details, notes }) {
      totals[status]++;
      const more = boards > 0 ? [...details.slice(0, 1), `read as ${notes.join("; ")}`] : [];
      return `${nameOfInput(path)}: ${[headline, ...more].map(withFlagNames).join("\n  ")}\n`;
    },
    closing: () => `${counted(files, "file")}: ${listCounts(totals)}\n`,
  };
}

export function csvOutput(all: boolean | undefined): CheckOutput {
  const countNames = ["valid", "incomplete", "invalid"] as const;
  const listNames = all ? (["distinct", "repeated", "missing"] as const) : [];
  const numbers = ["boards", ...countNames, "attacking pairs", ...listNames];
  return {
    opening: csvLine(["file", "verdict", "n", ...numbers, "detail", "read as"]),
    file: (
      path,
      { status, sizes, boards, counts, attackingPairs, lists, errors, headline, details, notes, answer },
    ) =>
      csvLine([
        ...[path, status, sizes.join(" "), boards, ...countNames.map((name) => counts[name]), attackingPairs],
        ...listNames.map((name) =>
          lists.length > 0 ? lists.reduce((sum, list) => sum + list[name], 0) : null,
        ),
        withFlagNames(
          answer?.reason ?? errors[0]?.message ?? details[0] ?? (status === "valid" ? "" : headline),
        ),
        boards > 0 ? withFlagNames(notes.join("; ")) : "",
      ]),
  };
}

/** One object, whose boards are streamed. So `valid` comes last, once it is known. */
export function jsonOutput(all: boolean | undefined): CheckOutput {
  const files: { valid: boolean; [field: string]: unknown }[] = [];
  let comma = "";
  return {
    opening: '{"boards":[',
    *board(file, { line, verdict, placement }) {
      const fields = JSON.stringify({ file, line, ...verdict });
      yield comma + (placement ? `${fields.slice(0, -1)},"cells":[` : fields);
      comma = ",";
      if (!placement) return;
      yield* jsonItems(placement);
      yield "]}";
    },
    file(file, { valid, status, boards, notes, errors, lists, answer }) {
      const faults = errors.map(({ code, message }) => ({ code, message: withFlagNames(message) }));
      files.push({
        file,
        valid,
        status,
        boards,
        notes: notes.map(withFlagNames),
        errors: faults,
        lists: all && lists,
        verdict: answer?.verdict,
        reason: answer?.reason && withFlagNames(answer.reason),
      });
      return "";
    },
    closing: () => `],"files":${JSON.stringify(files)},"valid":${files.every((file) => file.valid)}}\n`,
  };
}

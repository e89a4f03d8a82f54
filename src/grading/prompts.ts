// A program's input is not echoed, so its prompt runs into the first line of its answer: "Enter n: 92".
import { decode, type Source } from "../notation/scan/lines.ts";

const HEAD_LENGTH = 4096;

/** Words without numbers, but for a range in brackets, up to a sign that invites input. */
const LEAD = /^(?:[^\d:?>=(\n]|\([^)\n]*\)){0,120}[:?>=]+ ?/gm;
const ASKS = /\b(enter|input|how many queens)\b/i;
/** These may also state the size, so they are taken off only if it is known. */
const MAY_ASK = /^\W*(n|(board )?size|number of queens)\W*$/i;

function tidied(head: string, n: number | undefined): string {
  const text = head.replace(LEAD, (lead, at: number) => {
    const statesSize = /^\d+\s*[^\d\s,.]/.test(head.slice(at + lead.length).split("\n", 1)[0]);
    return ASKS.test(lead) || (at === 0 && n !== undefined && MAY_ASK.test(lead) && !statesSize) ? "" : lead;
  });
  return text.replace(/^\s*(-1|none|null|nil)\s*$/i, "No solution");
}

/** The solution of size 1 is a lone mark or digit, which the reader would take for a stray or a count. */
const withTinyBoard = (text: string) => text.replace(/^[ \t]*[01Q][ \t]*$/im, "[1]");

/** A program's output as the reader should see it. Its lines keep their numbers, and its bytes become UTF-8. */
export function withoutPrompts(
  source: Source,
  options: { n?: number; encoding?: string; isCount: boolean },
): Source {
  const { n, encoding, isCount } = options;
  const tidy = (head: string) => (n === 1 && !isCount ? withTinyBoard(tidied(head, n)) : tidied(head, n));
  if (typeof source === "string") return tidy(source.slice(0, HEAD_LENGTH)) + source.slice(HEAD_LENGTH);
  const encoder = new TextEncoder();
  function* chunks(): Generator<Uint8Array> {
    let head: string | null = "";
    for (const slice of decode(source, encoding)) {
      if (head === null) yield encoder.encode(slice);
      else head += slice;
      if (head === null || head.length < HEAD_LENGTH) continue;
      yield encoder.encode(tidy(head.slice(0, HEAD_LENGTH)) + head.slice(HEAD_LENGTH));
      head = null;
    }
    if (head) yield encoder.encode(tidy(head));
  }
  return chunks();
}

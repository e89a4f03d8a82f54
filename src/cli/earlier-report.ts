// A report may be kept in the folder that it is about, where it has to be told from what the students handed in.
import { fileChunks } from "../node.ts";

const KEYS_IN_HEADING = 3;

/** What all reports of one kind begin with, whatever their results. */
function headingOf(path: string): string | undefined {
  const [start = new Uint8Array()] = fileChunks(path);
  const text = new TextDecoder().decode(start);
  // All pages and pictures begin alike, up to their titles.
  if (text.startsWith("<")) return /^.*?<\/title>/s.exec(text)?.[0];
  if (text.startsWith("{"))
    return text
      .match(/"\w+":/g)
      ?.slice(0, KEYS_IN_HEADING)
      .join();
  // A title, the name before the first verdict, or a table's first columns. Its later ones name the boards.
  return /^(?:.*?: |(?:.*?,){5}|.+)/.exec(text)?.[0];
}

/** Whether a file is a report of the same kind as the draft of a new one. */
export function isEarlierReport(path: string, draft: string): boolean {
  const heading = headingOf(draft);
  return heading !== undefined && heading === headingOf(path);
}

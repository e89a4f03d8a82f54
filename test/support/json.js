// Our own reader forgives much that is not JSON, so reading back does not show that other programs can read it.

/** The values of JSON Lines. It throws on any line that is not strict JSON. */
export const parseJsonLines = (text) =>
  String(text)
    .split("\n")
    .filter((line) => line !== "")
    .map((line) => JSON.parse(line));

export const asksForJson = (commandLine) => / (--json|(-f|--format)[ =]json)( |$)/.test(commandLine);

/** The text itself, once `JSON.parse` has taken it if the format is JSON. */
export function strictly(format, text) {
  if (format === "json") parseJsonLines(text);
  return text;
}

// Apart from the readers, so that a command can list these names without loading any of them.

export const NOTATIONS = [
  "list",
  "pairs",
  "batch",
  "sizes",
  "grid",
  "chess",
  "fen",
  "json",
  "param",
  "dzn",
  "asp",
] as const;

export type Notation = (typeof NOTATIONS)[number];

/** Whatever `--format` writes and can be read back, `--from` takes by the same name. */
export const FROM_NAMES = [...NOTATIONS, "unicode", "leetcode", "csv"] as const;

/** The values that the option `from` takes. */
export const notations = () => [...FROM_NAMES];

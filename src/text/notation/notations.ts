// Apart from the readers, so that a command can list these names without loading any of them.

const PLAIN = ["list", "pairs", "batch", "sizes", "grid", "chess", "fen"] as const;
const NOTATIONS = [...PLAIN, "json", "param", "dzn", "asp", "cnf", "link"] as const;

export type Notation = (typeof NOTATIONS)[number];

/** Whatever can be written and read back has the same name here. `blocked` is pairs that are blocked squares. */
export const FROM_NAMES = [...NOTATIONS, "unicode", "leetcode", "csv", "blocked"] as const;

/** The values that the option `from` takes. */
export const notations = () => [...FROM_NAMES];

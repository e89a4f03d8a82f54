export { formatMethod, parseMethod } from "./methods/options.ts";
export { parseWhole } from "./support/arguments.ts";
export { messageOf } from "./support/errors.ts";
export { counted, formatDuration, groupDigits, nameOptions, quote } from "./support/text.ts";

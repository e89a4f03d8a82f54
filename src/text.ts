export { parseSeconds, parseWhole, requireChoice } from "./base/support/arguments.ts";
export { csvLine } from "./base/support/csv.ts";
export { messageOf } from "./base/support/errors.ts";
export {
  counted,
  formatDuration,
  formatMemory,
  groupDigits,
  listCounts,
  nameOptions,
  quote,
} from "./base/support/text.ts";
export { formatMethod, parseMethod, parseOption, parseSettings } from "./methods/options.ts";
export { jsonItems } from "./text/notation/formats/pairs.ts";

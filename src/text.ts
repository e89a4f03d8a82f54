export { formatMethod, parseMethod, parseOption, parseSettings } from "./methods/options.ts";
export { jsonItems } from "./notation/formats/pairs.ts";
export { parseSeconds, parseWhole, requireChoice } from "./support/arguments.ts";
export { csvLine } from "./support/csv.ts";
export { messageOf } from "./support/errors.ts";
export {
  counted,
  formatDuration,
  formatMemory,
  groupDigits,
  listCounts,
  nameOptions,
  quote,
} from "./support/text.ts";

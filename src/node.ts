export {
  type CheckpointOptions,
  countWithCheckpoint,
  writeCheckpoint,
} from "./counting/checkpoint/checkpoint.ts";
export { type MergeOptions, type MergeResult, merge } from "./counting/ledger/merge.ts";
export { readBoardFile } from "./notation/read-file.ts";

import { Option } from "@commander-js/extra-typings";
import {
  type Board,
  type CountOptions,
  type CountReport,
  counterOf,
  type ForecastOptions,
} from "../../../internal.ts";
import type { BoardFlags } from "../../board-argument.ts";

export type CountFormat = "text" | "bfile" | "csv" | "json" | "svg";

export interface CountFlags
  extends BoardFlags,
    Pick<CountOptions, "fundamental" | "timeout" | "dimensions" | "symmetric" | "bySquare">,
    Omit<ForecastOptions, "method"> {
  checkpoint?: string;
  method?: string;
  option?: string[];
  forecast?: boolean;
  format?: CountFormat;
  output?: string;
  json?: boolean;
}

/** How counts are printed. `label` names a board that is one of several. */
export interface CountWriter {
  readonly format: CountFormat;
  readonly header?: string;
  write(report: CountReport, board: Board, label: string | undefined): string | Promise<string>;
}

export interface Turn {
  /** Names the board, if it is one of several. */
  label: string | undefined;
  signal: AbortSignal;
  writer: CountWriter;
}

/** What a count and its forecast both take. */
export function countingOptions(flags: CountFlags, { signal }: Turn) {
  const { engine, threads, memory, doubleCheck } = flags;
  return { method: counterOf(flags), engine, threads, memory, doubleCheck, signal };
}

export const engineFlag = () =>
  new Option("--engine <name>", "count on the CPU (the default), on the GPU, or on both").choices([
    "cpu",
    "gpu",
    "all",
  ] as const);

export const memoryFlag = () =>
  new Option("--memory <size>", "the most memory per thread or GPU, such as 512MB (default: 1GB)");

export const fundamentalFlag = () => new Option("--fundamental", "count rotations and reflections once");

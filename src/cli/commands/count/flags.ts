import { Option } from "@commander-js/extra-typings";
import type { BoardFlags } from "../../board-argument.ts";

export interface CountFlags extends BoardFlags {
  threads?: number;
  memory?: string;
  fundamental?: boolean;
  doubleCheck?: boolean;
  checkpoint?: string;
  part?: string;
  timeout?: number;
  method?: string;
  option?: string[];
  dimensions?: number;
  forecast?: boolean;
  seconds?: number;
  samples?: number;
  seed?: number;
  json?: boolean;
}

export interface Turn {
  /** Names the board, if it is one of several. */
  label: string | undefined;
  signal: AbortSignal;
}

export const memoryFlag = () =>
  new Option("--memory <size>", "the most memory per thread, such as 512MB (default: 1GB)");

export const fundamentalFlag = () => new Option("--fundamental", "count rotations and reflections once");

import type { MethodInfo } from "nqueens/internal";
import { boardFlags } from "../board/squares.ts";
import type { MethodChoice, WatchSettings } from "../link/settings.ts";
import { formatStart, specOf } from "../link/values.ts";

/** A race is to the first solution, and only an exhaustive search has a last one. */
export const goalOf = ({ can }: MethodInfo, { methods }: WatchSettings) =>
  can.exhaustive && methods.length === 1 ? "all" : "one";

/** The commands that make the same run. A tree search to its first solution is the start of that run. */
export function commandsOf(info: MethodInfo, choice: MethodChoice, settings: WatchSettings): string[] {
  const { board, seed, start } = settings;
  const words = [`${boardFlags(board)} --method ${specOf(choice)}`];
  if (info.can.random) words.push(`--seed ${seed}`);
  if (info.can.start && start.length > 0) words.push(`--start ${formatStart(start)}`);
  const [solve, list] = [`solve ${words.join(" ")} --stats`, `list ${words.join(" ")}`];
  if (goalOf(info, settings) === "one") return [solve];
  return info.can.tree ? [solve, list] : [list];
}

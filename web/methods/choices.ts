import type { Board, MethodInfo } from "nqueens/internal";
import { parseOption, quote } from "nqueens/text";
import type { MethodChoice } from "../link/settings.ts";

export const choose = ({ name, revision }: MethodInfo): MethodChoice => ({ name, revision, options: [] });

export const infoOf = (known: readonly MethodInfo[], { name }: MethodChoice) =>
  known.find((info) => info.name === name);

export function canTake({ maxSize, can }: MethodInfo, { n, queens, blocked }: Board): boolean {
  const honours = (kind: "queens" | "blocked", squares: readonly unknown[]) =>
    squares.length === 0 || can.constraints.includes(kind);
  return n <= maxSize && honours("queens", queens) && honours("blocked", blocked);
}

/** A tree search and a local search, which make the most telling pair. */
export function contrastingPair(known: readonly MethodInfo[]): MethodChoice[] {
  const treeSearch = known.find(({ can }) => can.tree) ?? known[0];
  const localSearch = known.find(({ can }) => can.start && can.trace) ?? known[0];
  return [choose(treeSearch), choose(localSearch)];
}

/** Holds a link's method against those that exist: the library would load any other name as a module. */
export function checkedChoice(known: readonly MethodInfo[], choice: MethodChoice): MethodChoice {
  const { name, options } = choice;
  const info = infoOf(known, choice);
  if (!info) {
    const names = known.map((other) => other.name).join(", ");
    throw new Error(`There is no method ${quote(name)}. The methods are ${names}.`);
  }
  for (const [option, text] of options) {
    if (!Object.hasOwn(info.options, option))
      throw new Error(`The method ${name} has no option ${quote(option)}.`);
    parseOption(`The option ${option} of ${name}`, info.options[option], text);
  }
  return { revision: info.revision, ...choice };
}

/** The methods that a view runs: those that were asked for, or else `usual`. `remarks` name those revised since. */
export function chosenMethods(
  known: readonly MethodInfo[],
  asked: readonly MethodChoice[],
  usual: MethodChoice[],
) {
  const remarks = new Set<string>();
  // The browser's history may remember a method that this release lacks.
  const methods = asked.flatMap((choice) => {
    const revision = infoOf(known, choice)?.revision;
    if (revision === undefined) return [];
    if (choice.revision !== revision) {
      remarks.add(
        `This link was made with revision ${choice.revision} of ${choice.name}, and this is revision ${revision}. Its board and settings are kept, but the run may differ from the one its sender saw.`,
      );
    }
    return { ...choice, revision };
  });
  return { methods: methods.length > 0 ? methods : usual, remarks: [...remarks] };
}

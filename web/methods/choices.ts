import type { MethodInfo } from "nqueens";
import { quote } from "nqueens/text";
import { useLayoutEffect } from "preact/hooks";
import type { MethodChoice } from "../link/settings.ts";
import { formatChoice } from "../link/values.ts";
import { watchPool } from "../work/pools.ts";
import { useTask } from "../work/use-task.ts";

/** The list comes from a worker, so that the page need not load the methods' code to name them. */
export const useMethods = () => useTask((signal) => watchPool.call((api) => api.methods(), { signal }), []);

export const choose = ({ name, revision }: MethodInfo): MethodChoice => ({ name, revision, options: [] });

export const infoOf = (known: readonly MethodInfo[], { name }: MethodChoice) =>
  known.find((info) => info.name === name);

/** As `--method` and `--methods` take it. */
export const specOf = (choice: MethodChoice) => formatChoice({ ...choice, revision: undefined });

/** A tree search and a local search, which make the most telling pair. */
export function contrastingPair(known: readonly MethodInfo[]): MethodChoice[] {
  const treeSearch = known.find(({ can }) => can.tree) ?? known[0];
  const localSearch = known.find(({ can }) => can.start && can.trace) ?? known[0];
  return [choose(treeSearch), choose(localSearch)];
}

/**
 * Holds a link's methods against those that exist: only these ever reach the library, which would load
 * any other name as a module. `remarks` say what differs from what the link's sender saw.
 */
function reconcile(known: readonly MethodInfo[], choices: readonly MethodChoice[]) {
  const remarks: string[] = [];
  const usable = choices.flatMap((choice): MethodChoice[] => {
    const { name, revision } = choice;
    const info = infoOf(known, choice);
    if (!info) {
      remarks.push(`This link names the method ${quote(name)}, which does not exist here.`);
      return [];
    }
    if (revision !== undefined && revision !== info.revision) {
      remarks.push(
        `This link was made with revision ${revision} of ${name}, and this is revision ${info.revision}. Its board and settings are kept, but the run may differ from the one its sender saw.`,
      );
    }
    const isDeclared = ([option]: [string, string]) => Object.hasOwn(info.options, option);
    for (const [option] of choice.options.filter((option) => !isDeclared(option))) {
      remarks.push(`This link sets the option ${quote(option)}, which ${name} does not have.`);
    }
    return [{ name, revision: info.revision, options: choice.options.filter(isDeclared) }];
  });
  return { usable, remarks };
}

/**
 * The methods that a view runs: those that its link asks for, or else `fallback`. They are written back
 * with their revisions, so that a copied link pins them; a link that drew remarks stays as it came.
 */
export function useChosenMethods(
  known: readonly MethodInfo[],
  asked: readonly MethodChoice[],
  fallback: MethodChoice[],
  change: (changes: { methods: MethodChoice[] }) => void,
) {
  const { usable, remarks } = reconcile(known, asked);
  const methods = usable.length > 0 ? usable : fallback;
  const isPinned = asked.length > 0 && asked.every(({ revision }) => revision !== undefined);
  useLayoutEffect(() => {
    if (!isPinned && remarks.length === 0) change({ methods });
  }, [asked]);
  return { methods, remarks };
}

import { Command, type CommandUnknownOpts } from "@commander-js/extra-typings";

/** The block that opens a command's help. Each example is [arguments, what it does]. */
export function examples(...rows: [string, string][]): string {
  const width = Math.max(...rows.map(([words]) => words.length));
  return `Examples:\n${rows.map(([words, effect]) => `  nqueens ${words.padEnd(width)}  ${effect}\n`).join("")}`;
}

export const newCommand = (name: string, description: string, rows: [string, string][]) =>
  new Command(name).description(description).addHelpText("before", examples(...rows));

/** The headings of help, in their order. A flag that is not named is a usual one, and stays on top. */
const GROUPS = {
  "Options:": "check/size",
  "Other questions:": "symmetric by-square index uniform",
  "Other rules:": "rules place wall dimensions",
  "Long counts:": "checkpoint part double-check forecast count/seconds count/samples count/seed",
  "Choosing the search:": "count/method list/method option start stats",
  "Running programs:": "run build no-sandbox allow grade/memory compare/memory",
  "Handing marks back:": "roster column points feedback",
  "Using the machine:": "engine threads memory",
  "Reading boards:": "from base size per-column column-first origin queen-mark block-mark encoding diagonals",
};

/** Sorts a command's flags into groups. `count/seed` stands for the flag of that command alone. */
export function groupFlags(command: CommandUnknownOpts): void {
  const headingOf = (word: string) =>
    Object.entries(GROUPS).find(([, words]) => words.split(" ").includes(word))?.[0];
  command.configureHelp({
    groupItems(_, items) {
      const groups = new Map(Object.keys(GROUPS).map((heading) => [heading, [] as typeof items]));
      for (const item of items)
        groups
          .get(headingOf(`${command.name()}/${item.name()}`) ?? headingOf(item.name()) ?? "Options:")
          ?.push(item);
      return groups;
    },
  });
}

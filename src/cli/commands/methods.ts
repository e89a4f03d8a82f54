import { type MethodInfo, type MethodOption, methods } from "../../internal.ts";
import { groupDigits } from "../../text.ts";
import { jsonFlag } from "../flags.ts";
import { newCommand } from "../help.ts";
import { jsonLine, writeOutput } from "../output.ts";

function abilities({ can, findsGroup }: MethodInfo): string[] {
  const flags = [
    can.constraints.includes("queens") && "--queen",
    can.constraints.includes("blocked") && "--block",
    can.constraints.includes("diagonals") && "--diagonals",
    can.random && "--seed",
    can.start && "--start",
  ];
  const jobs = ["solve", can.exhaustive && "count, list", can.tree && "tree"];
  const group = findsGroup && "list (its group only), --threads";
  return [...jobs, group, ...flags].filter((word) => word !== false);
}

function describeOption(name: string, option: MethodOption): string {
  let values = "true or false";
  if (option.type === "choice") values = option.choices.join(", ");
  else if (option.type !== "boolean") values = `${groupDigits(option.min)} to ${groupDigits(option.max)}`;
  return `    ${name}=${option.default}  ${option.summary} (${values})\n`;
}

function describe(method: MethodInfo): string {
  const options = Object.entries(method.options).map(([name, option]) => describeOption(name, option));
  const scope = `Sizes up to ${groupDigits(method.maxSize)}; ${abilities(method).join(", ")}`;
  return `${method.name}\n  ${method.summary}\n  ${scope}\n${options.join("")}`;
}

export const command = newCommand(
  "methods",
  "List the methods, what each can do, and its options with their defaults.",
  [
    ["methods", "every method"],
    ["methods annealing", "one method and its options"],
  ],
)
  .argument("[name]", "describe this method alone")
  .addOption(jsonFlag())
  .action(async (name, { json }) => {
    const chosen = methods(name);
    await writeOutput(
      json
        ? jsonLine({ methods: chosen.map(({ findsGroup: _, ...fields }) => fields) })
        : chosen.map(describe).join("\n"),
    );
  });

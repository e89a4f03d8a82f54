import type { ReadOptions } from "nqueens/internal";
import { MAX_SHOWN_SIZE } from "../board/squares.ts";
import { Select, TextField } from "../controls/fields.tsx";
import { parseGrouped } from "../link/values.ts";
import { CONTROLS } from "../text.ts";
import { knownNotations } from "../work/pools.ts";
import { useTask } from "../work/use-task.ts";

/** What the text alone may leave open. */
const READINGS: [label: string, choices: [text: string, options: ReadOptions][]][] = [
  [
    CONTROLS.base,
    [
      ["0", { base: 0 }],
      ["1", { base: 1 }],
    ],
  ],
  [
    CONTROLS.perColumn,
    [
      ["rows first", { perColumn: false, columnFirst: false }],
      ["columns first", { perColumn: true, columnFirst: true }],
    ],
  ],
  [
    CONTROLS.origin,
    [
      ["top", { origin: "top" }],
      ["bottom", { origin: "bottom" }],
    ],
  ],
];

export function ReadingFields({
  options,
  onChange,
}: {
  options: ReadOptions;
  onChange(options: ReadOptions): void;
}) {
  const set = (changes: ReadOptions) => onChange({ ...options, ...changes });
  const isChosen = (choice: ReadOptions) =>
    Object.entries(choice).every(([key, value]) => options[key as keyof ReadOptions] === value);
  const { value: notations = [] } = useTask(knownNotations, []);
  const textField = (key: keyof ReadOptions, parse = (text: string): string | number => text) => (
    <TextField
      label={CONTROLS[key]}
      placeholder="detect"
      value={String(options[key] ?? "")}
      onCommit={(text) => set({ [key]: text.trim() ? parse(text.trim()) : undefined })}
    />
  );
  return (
    <div class="row">
      <Select
        label={CONTROLS.from}
        value={options.from ?? ""}
        choices={[["", "detect"], ...notations.map((name) => [name, name] as const)]}
        onChange={(from) => set({ from: from || undefined })}
      />
      {textField("size", (text) => parseGrouped("The size", text, 1, MAX_SHOWN_SIZE))}
      {READINGS.map(([label, choices]) => {
        const unset = Object.fromEntries(Object.keys(choices[0][1]).map((key) => [key, undefined]));
        return (
          <Select
            key={label}
            label={label}
            value={choices.find(([, choice]) => isChosen(choice))?.[0] ?? ""}
            choices={[["", "detect"], ...choices.map(([text]) => [text, text] as const)]}
            onChange={(chosen) => set(choices.find(([text]) => text === chosen)?.[1] ?? unset)}
          />
        );
      })}
      {textField("queenMark")}
      {textField("blockMark")}
      {textField("diagonals", (text) => parseGrouped("The number of diagonals", text, 0, 4 * MAX_SHOWN_SIZE))}
      {textField("encoding")}
    </div>
  );
}

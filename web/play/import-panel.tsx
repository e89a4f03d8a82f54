import type { ReadOptions } from "nqueens";
import { useEffect, useId, useState } from "preact/hooks";
import { MAX_SHOWN_SIZE, type ShownBoard } from "../board/shown-board.ts";
import { Button } from "../controls/button.tsx";
import { Problem, Select, TextField } from "../controls/fields.tsx";
import { Working } from "../controls/working.tsx";
import { parseGrouped } from "../link/values.ts";
import { CONTROLS, namingControls } from "../text.ts";
import { notationPool } from "../work/pools.ts";
import { useTask } from "../work/use-task.ts";

const MAX_BYTES = 2_000_000;

/** Text or a file that was handed to the page. Each handing is a new object, and is read afresh. */
export interface Offer {
  source: string | File;
}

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

function ReadingFields({
  options,
  onChange,
}: {
  options: ReadOptions;
  onChange(options: ReadOptions): void;
}) {
  const set = (changes: ReadOptions) => onChange({ ...options, ...changes });
  const isChosen = (choice: ReadOptions) =>
    Object.entries(choice).every(([key, value]) => options[key as keyof ReadOptions] === value);
  const markField = (key: "queenMark" | "blockMark") => (
    <TextField
      label={CONTROLS[key]}
      placeholder="detect"
      value={options[key] ?? ""}
      onCommit={(text) => set({ [key]: text.trim() || undefined })}
    />
  );
  return (
    <div class="row">
      <TextField
        label={CONTROLS.size}
        placeholder="detect"
        value={String(options.size ?? "")}
        onCommit={(text) =>
          set({ size: text ? parseGrouped("The size", text, 1, MAX_SHOWN_SIZE) : undefined })
        }
      />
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
      {markField("queenMark")}
      {markField("blockMark")}
    </div>
  );
}

interface ImportProps {
  offer: Offer | undefined;
  onOffer(offer: Offer): void;
  onRead(board: ShownBoard): void;
}

export function ImportPanel({ offer, onOffer, onRead }: ImportProps) {
  const id = useId();
  const [text, setText] = useState("");
  const [options, setOptions] = useState<ReadOptions>({});
  const task = useTask(
    async (signal) => {
      const source = offer?.source ?? "";
      if ((typeof source === "string" ? source.length : source.size) > MAX_BYTES)
        throw new Error(`Play reads up to ${MAX_BYTES / 1e6} MB.`);
      setText(typeof source === "string" ? source : "");
      return notationPool.call((api) => api.read(source, options), { signal });
    },
    [offer, options],
    offer !== undefined,
  );
  useEffect(() => task.value && onRead(task.value.board), [task.value]);

  return (
    <div class="stack">
      <textarea
        aria-label="A board in any notation"
        placeholder={"Paste or drop a board: 2 4 1 3, a grid, FEN, chess squares, JSON…"}
        rows={4}
        value={text}
        spellcheck={false}
        aria-invalid={Boolean(task.error)}
        aria-describedby={task.error && id}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {task.error ? <Problem id={id} text={task.error} /> : <Working task={task} label="Reading…" />}
      {task.value && (
        <p class="aside" aria-live="polite">
          {namingControls(task.value.account)}
        </p>
      )}
      <div class="row">
        <Button label="Read the board" isPrimary onClick={() => onOffer({ source: text })} />
        <label class="button">
          Open a file
          <input
            type="file"
            class="unseen"
            onChange={({ currentTarget: input }) => {
              if (input.files?.[0]) onOffer({ source: input.files[0] });
              input.value = "";
            }}
          />
        </label>
      </div>
      <details>
        <summary>
          How to read it{Object.values(options).some((value) => value !== undefined) && " (set by you)"}
        </summary>
        <ReadingFields options={options} onChange={setOptions} />
      </details>
    </div>
  );
}

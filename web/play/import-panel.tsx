import { listCounts } from "nqueens/text";
import { useEffect, useId, useRef } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { Problem } from "../controls/fields.tsx";
import { Fold } from "../controls/fold.tsx";
import { Working } from "../controls/working.tsx";
import { namingControls } from "../text.ts";
import type { Position } from "./edits.ts";
import type { Judged } from "./judge-text.ts";
import { ReadingFields } from "./reading-fields.tsx";
import type { Pasted } from "./use-pasted.ts";

export interface ImportProps {
  pasted: Pasted;
  /** The user makes a pasted board her own. */
  onOpen(position: Position): void;
}

function JudgedList({ boards, pasted }: { boards: Judged[]; pasted: Pasted }) {
  function item({ line, status, verdict, refusal }: Judged, at: number) {
    const place = boards.length > 1 && status !== "unreadable" ? `Line ${line}: ` : "";
    return (
      <button type="button" aria-current={boards[at] === pasted.front} onClick={() => pasted.choose(at)}>
        {place + namingControls(verdict)}
        {refusal && `. ${refusal}`}
      </button>
    );
  }
  return (
    <ul class="judged" aria-label="Verdicts">
      {boards.map((judged, at) => (
        <li key={at} class={judged.status}>
          {item(judged, at)}
        </li>
      ))}
    </ul>
  );
}

function Choices({ pasted: { front, isPreview, dismiss }, onOpen }: ImportProps) {
  const { shown, other } = front ?? {};
  if (!isPreview && !other) return null;
  return (
    <div class="row">
      <Button label="Back to my moves" onClick={dismiss} />
      {shown && <Button label="Go on from this board" onClick={() => onOpen(shown)} />}
      {other && <Button label="Replace the puzzle" onClick={() => onOpen(other)} />}
    </div>
  );
}

export function ImportPanel({ pasted, onOpen }: ImportProps) {
  const { source, options, task } = pasted;
  const [text, file] = typeof source === "string" ? [source] : ["", source];
  const id = useId();
  const isSet = Object.values(options).some((value) => value !== undefined);
  const result = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (task.value || task.error) result.current?.scrollIntoView({ block: "nearest" });
  }, [task.value, task.error, Boolean(pasted.front)]);

  return (
    <div class="stack">
      <textarea
        aria-label="A board in any notation"
        placeholder={file?.name ?? "Paste or drop a board: 2 4 1 3, a grid, FEN, chess squares, JSON…"}
        rows={4}
        value={text}
        spellcheck={false}
        aria-invalid={Boolean(task.error)}
        aria-describedby={task.error && id}
        onInput={({ inputType, currentTarget: { value } }) =>
          inputType === "insertFromPaste" ? pasted.read(value) : pasted.type(value)
        }
      />
      <div class="row">
        <Button label="Read the board" isPrimary onClick={() => pasted.read(source)} />
        <label class="button">
          Open a file
          <input
            type="file"
            class="unseen"
            onChange={({ currentTarget: input }) => {
              if (input.files?.[0]) pasted.read(input.files[0]);
              input.value = "";
            }}
          />
        </label>
      </div>
      <div class="stack" ref={result}>
        {task.error ? <Problem id={id} text={task.error} /> : <Working task={task} label="Reading…" />}
        {task.value && (
          <>
            <JudgedList boards={task.value.boards} pasted={pasted} />
            <Choices pasted={pasted} onOpen={onOpen} />
            <p class="aside" aria-live="polite">
              {task.value.boards.length > 1 && `${listCounts(task.value.counts)}. `}
              {namingControls(task.value.account)}
            </p>
          </>
        )}
      </div>
      <Fold summary={`How to read it${isSet ? " (set by you)" : ""}`}>
        <ReadingFields options={options} onChange={pasted.readWith} />
      </Fold>
    </div>
  );
}

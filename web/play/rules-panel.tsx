import { columnsOf, limits, wantedOf } from "nqueens/internal";
import { useState } from "preact/hooks";
import { MAX_SHOWN_SIZE } from "../board/squares.ts";
import { Button } from "../controls/button.tsx";
import { Checkbox, WholeField } from "../controls/fields.tsx";
import { Working } from "../controls/working.tsx";
import { playPool } from "../work/pools.ts";
import { useTask } from "../work/use-task.ts";
import { type Position, withOrdinaryRules, withRules, withSize } from "./edits.ts";

const NAMES = [
  ["torus", "Torus", "Lines wrap around the edges, and an attack that wraps is drawn dashed."],
  ["superqueen", "Superqueens", "A queen also moves as a knight."],
  ["semiqueen", "Semiqueens", "Only the diagonals that fall to the right count."],
] as const;

/** Smaller boards have no region puzzle worth playing. */
const LEAST_REGIONS = 4;

interface RulesPanelProps {
  position: Position;
  onEdit(position: Position): void;
  /** Gets a new puzzle, whose solution the overlay should not give away. */
  onPuzzle(position: Position): void;
}

export function RulesPanel({ position, onEdit, onPuzzle }: RulesPanelProps) {
  const { board } = position;
  const { names = [], regions } = board.rules ?? {};
  const [wasOpened, setOpened] = useState(false);
  const size = Math.min(Math.max(board.n, LEAST_REGIONS), limits.generatedSize.regions);
  const making = useTask(
    async (signal) =>
      onPuzzle({
        board: await playPool.call((api) => api.regions(size), { signal }),
        fixed: [],
        crosses: [],
      }),
    [position],
    false,
  );
  const toggle = (name: (typeof names)[number], isOn: boolean) =>
    onEdit(withRules(position, { names: isOn ? [...names, name] : names.filter((other) => other !== name) }));
  return (
    <details
      open={wasOpened || board.rules !== undefined}
      onToggle={(event) => setOpened(event.currentTarget.open)}
    >
      <summary>Other rules</summary>
      <div class="stack">
        <div class="row">
          {NAMES.filter(([name]) => !(regions && name === "semiqueen")).map(([name, label, hint]) => (
            <Checkbox
              key={name}
              label={label}
              hint={hint}
              isChecked={names.includes(name)}
              onChange={(isOn) => toggle(name, isOn)}
            />
          ))}
        </div>
        <div class="row">
          <WholeField
            label="Columns"
            name="The number of columns"
            value={columnsOf(board)}
            min={1}
            max={MAX_SHOWN_SIZE}
            onChange={(columns) => onEdit(withSize(position, board.n, columns))}
          />
          <WholeField
            label="Queens to place"
            name="The number of queens"
            value={wantedOf(board)}
            min={0}
            max={board.n * columnsOf(board)}
            onChange={(place) => onEdit(withRules(position, { place }))}
          />
        </div>
        <div class="row">
          <Button label="New region puzzle" onClick={making.start} />
          <Button
            label="Ordinary rules"
            isOff={!board.rules}
            onClick={() => onEdit(withOrdinaryRules(position))}
          />
        </div>
        <Working task={making} label="Making a puzzle…" />
      </div>
    </details>
  );
}

/** The rules in sentences. */
export function rulesInWords({ board }: Position): string {
  const { names = [], regions, walls } = board.rules ?? {};
  return [
    regions
      ? "Place queens so that no two share a row, a column or a region, and no two touch."
      : "Place queens so that no two share a row, a column or a diagonal.",
    ...NAMES.filter(([name]) => names.includes(name)).map(([, , hint]) => hint),
    ...(walls ? ["A wall stops an attack."] : []),
  ].join(" ");
}

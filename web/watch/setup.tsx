import type { MethodInfo } from "nqueens/internal";
import { emptyBoard, resized } from "../board/squares.ts";
import { Button } from "../controls/button.tsx";
import { Checkbox, SeedField, SizeField, TextField } from "../controls/fields.tsx";
import type { ViewProps } from "../link/settings.ts";
import { formatStart, parseStart } from "../link/values.ts";
import { canTake, choose, contrastingPair, infoOf } from "../methods/choices.ts";
import { MethodPicker } from "../methods/method-picker.tsx";

interface SetupProps extends Pick<ViewProps<"watch">, "settings" | "change"> {
  known: readonly MethodInfo[];
  /** This one only changes the view. */
  onRejects(rejects: boolean): void;
}

/** The fields that decide a run. Each shows only for a method that declares a use for it. */
export function Setup({
  known,
  settings: { board, methods, seed, start, rejects },
  change,
  onRejects,
}: SetupProps) {
  const anyCan = (capability: "random" | "start" | "tree") =>
    methods.some((choice) => infoOf(known, choice)?.can[capability]);
  const able = known.filter((info) => canTake(info, board));
  const rival =
    [...contrastingPair(able), ...able.map(choose)].find(({ name }) => name !== methods[0].name) ??
    methods[0];
  return (
    <div class="setup">
      {methods.map((choice, lane) => (
        <MethodPicker
          key={lane}
          label={lane === 0 ? "Method" : "Rival"}
          known={
            lane === 0 ? known : known.filter((info) => able.includes(info) || info.name === choice.name)
          }
          choice={choice}
          onChange={(chosen) => change({ methods: methods.with(lane, chosen) })}
        />
      ))}
      <SizeField value={board.n} onChange={(n) => change({ board: resized(board, n), start: [] })} />
      {anyCan("random") && <SeedField value={seed} onChange={(seed) => change({ seed })} />}
      {anyCan("start") && (
        <TextField
          label="Start from"
          hint="A column for each row, such as 1 3 4 2"
          placeholder="random"
          value={formatStart(start)}
          onCommit={(text) => change({ start: parseStart(text, board.n) })}
        />
      )}
      {anyCan("tree") && <Checkbox label="Rejected squares" isChecked={rejects} onChange={onRejects} />}
      <Checkbox
        label="Race"
        hint="Run two methods side by side"
        isChecked={methods.length > 1}
        onChange={(isRace) => change({ methods: isRace ? [methods[0], rival] : [methods[0]] })}
      />
      {board.queens.length + board.blocked.length > 0 && (
        <Button label="Clear the board" icon="clear" onClick={() => change({ board: emptyBoard(board.n) })} />
      )}
    </div>
  );
}

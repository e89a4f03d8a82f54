import type { MethodInfo } from "nqueens/internal";
import { Button } from "../controls/button.tsx";
import { SeedField, Segments, TextField, WholeField } from "../controls/fields.tsx";
import { MAX_COMPARED, MAX_RUNS, type ViewProps } from "../link/settings.ts";
import { checkSizes, parseTimeout } from "../link/values.ts";
import { choose } from "../methods/choices.ts";
import { MethodPicker } from "../methods/method-picker.tsx";

const GOAL_NAMES = [
  ["one", "One solution"],
  ["all", "All"],
] as const;

export function OwnSettings({
  known,
  settings,
  change,
}: Pick<ViewProps<"compare">, "settings" | "change"> & { known: MethodInfo[] }) {
  const { methods, sizes, goal, runs, seed, timeout } = settings;
  const unused = known.findLast((info) => methods.every(({ name }) => name !== info.name)) ?? known[0];
  return (
    <>
      <div class="compared-methods">
        {methods.map((choice, at) => (
          <MethodPicker
            key={at}
            label={`Method ${at + 1}`}
            known={known}
            choice={choice}
            onChange={(chosen) => change({ methods: methods.with(at, chosen) })}
          >
            {methods.length > 1 && (
              <Button
                label={`Remove method ${at + 1}`}
                icon="close"
                isCompact
                onClick={() => change({ methods: methods.toSpliced(at, 1) })}
              />
            )}
          </MethodPicker>
        ))}
        {methods.length < MAX_COMPARED && (
          <Button
            label="Add a method"
            icon="plus"
            onClick={() => change({ methods: [...methods, choose(unused)] })}
          />
        )}
      </div>
      <div class="row">
        <TextField
          label="Sizes"
          hint="Such as 4..12,20 or 10..100:10"
          // With a space, the sizes 1 and 500 cannot be taken for 1,500.
          value={sizes.replaceAll(",", ", ")}
          onCommit={(text) => change({ sizes: checkSizes(text) })}
        />
        <Segments label="Find" value={goal} choices={GOAL_NAMES} onChange={(goal) => change({ goal })} />
        <WholeField
          label="Runs"
          name="The number of runs"
          value={runs}
          min={1}
          max={MAX_RUNS}
          onChange={(runs) => change({ runs })}
        />
        <SeedField value={seed} onChange={(seed) => change({ seed })} />
        <TextField
          label="Seconds for a run"
          isNumeric
          value={String(timeout)}
          onCommit={(text) => change({ timeout: parseTimeout(text) })}
        />
      </div>
    </>
  );
}

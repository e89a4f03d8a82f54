import type { MethodInfo } from "nqueens";
import { useState } from "preact/hooks";
import { boardFlags } from "../board/shown-board.ts";
import { Commands } from "../controls/command.tsx";
import { Problem } from "../controls/fields.tsx";
import { Working } from "../controls/working.tsx";
import type { MethodChoice, ViewProps, WatchSettings } from "../link/settings.ts";
import { formatStart } from "../link/values.ts";
import { contrastingPair, infoOf, specOf, useChosenMethods, useMethods } from "../methods/choices.ts";
import { Remarks } from "../methods/method-picker.tsx";
import { watchPool } from "../work/pools.ts";
import { useTask } from "../work/use-task.ts";
import { Lane } from "./lane.tsx";
import { Setup } from "./setup.tsx";
import { Transport } from "./transport.tsx";
import "./watch.css";

function commandOf({ can }: MethodInfo, choice: MethodChoice, { board, seed, start }: WatchSettings): string {
  const words = [`solve ${boardFlags(board)} --method ${specOf(choice)}`];
  if (can.random) words.push(`--seed ${seed}`);
  if (can.start && start.length > 0) words.push(`--start ${formatStart(start)}`);
  return `${words.join(" ")} --stats`;
}

function Replay({ known, settings: asked, change, isShowing }: ViewProps<"watch"> & { known: MethodInfo[] }) {
  const { methods, remarks } = useChosenMethods(
    known,
    asked.methods,
    contrastingPair(known).slice(0, 1),
    change,
  );
  const infos = methods.flatMap((choice) => infoOf(known, choice) ?? []);
  const settings = { ...asked, methods };
  const [isPlaying, setPlaying] = useState(false);

  const task = useTask(
    (signal) =>
      Promise.all(
        methods.map((choice, lane) =>
          watchPool.call((api) => api.record(infos[lane], choice, settings), { signal }),
        ),
      ),
    [JSON.stringify({ ...settings, step: 0 })],
  );
  const recordings = task.value ?? [];
  const lastStep = Math.max(0, ...recordings.map((recording) => recording.lastStep));
  const step = Math.min(asked.step, lastStep);

  function restart(changes: Partial<WatchSettings>): void {
    setPlaying(false);
    change({ methods, step: 0, ...changes });
  }

  return (
    <div class="stack">
      <Remarks remarks={remarks} />
      <Setup known={known} settings={settings} change={restart} />
      <div class={`card lanes${methods.length > 1 ? " race" : ""}`}>
        <Working task={task} label="Recording the run…" />
        {recordings.map((recording, lane) => (
          <Lane
            key={lane}
            info={infos[lane]}
            board={settings.board}
            recording={recording}
            step={step}
            title={methods.length > 1 ? specOf(methods[lane]) : undefined}
            isPlaying={isPlaying}
          />
        ))}
      </div>
      <Transport
        step={step}
        lastStep={lastStep}
        solutions={recordings.map(({ solutions }) => solutions)}
        isPlaying={isPlaying}
        isShowing={isShowing}
        onPlaying={setPlaying}
        onStep={(step) => change({ step })}
      />
      <Commands commands={methods.map((choice, lane) => commandOf(infos[lane], choice, settings))} />
    </div>
  );
}

export function WatchView(props: ViewProps<"watch">) {
  const { value: known, error } = useMethods();
  return known ? <Replay known={known} {...props} /> : <Problem text={error} />;
}

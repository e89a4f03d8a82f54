import type { MethodInfo } from "nqueens/internal";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Commands } from "../controls/command.tsx";
import { Fold } from "../controls/fold.tsx";
import { Loaded } from "../controls/loaded.tsx";
import { Working } from "../controls/working.tsx";
import type { ViewProps, WatchSettings } from "../link/settings.ts";
import { specOf } from "../link/values.ts";
import { chosenMethods, contrastingPair, infoOf } from "../methods/choices.ts";
import { Remarks } from "../methods/method-picker.tsx";
import { knownMethods, watchPool } from "../work/pools.ts";
import { useTask } from "../work/use-task.ts";
import { ExportSteps } from "./export-steps.tsx";
import { Lane } from "./lane.tsx";
import { raceNotes, raceVerdict } from "./race.ts";
import { commandsOf } from "./run.ts";
import { Setup } from "./setup.tsx";
import { timelineOf } from "./timeline.ts";
import { Transport } from "./transport.tsx";
import { isRoomy, useRoom } from "./use-room.ts";
import "./watch.css";

function Replay({
  known,
  settings: asked,
  change,
  isShowing,
  visit,
  all,
}: ViewProps<"watch"> & { known: MethodInfo[] }) {
  const { methods, remarks } = chosenMethods(known, asked.methods, contrastingPair(known).slice(0, 1));
  const infos = methods.flatMap((choice) => infoOf(known, choice) ?? []);
  const names = methods.map(specOf);
  const settings = { ...asked, methods };
  const isRace = methods.length > 1;
  // A link that is opened meanwhile ends the playback, and so stays at its step.
  const [playedVisit, setPlayedVisit] = useState<number>();
  const isPlaying = playedVisit === visit;
  const setPlaying = (isOn: boolean) => setPlayedVisit(isOn ? visit : undefined);
  const [isSettingUp, setSettingUp] = useState(isRoomy);
  const room = useRoom();

  const identity = JSON.stringify({ ...settings, step: 0 });
  const task = useTask(
    (signal) =>
      Promise.all(
        methods.map((choice, lane) =>
          watchPool.call((api) => api.recordRun(infos[lane], choice, settings), { signal }),
        ),
      ),
    [identity],
  );
  const recordings = task.value ?? [];
  const timeline = useMemo(() => timelineOf(recordings), [task.value]);
  const step = Math.min(asked.step, timeline.lastStep);
  const lanes = recordings.map((recording, lane) => ({
    name: names[lane],
    info: infos[lane],
    recording,
    step: timeline.steps[lane][step],
  }));
  const verdict = lanes.length > 1 && raceVerdict(lanes, step === timeline.lastStep);

  function restart(changes: Partial<WatchSettings>): void {
    setPlaying(false);
    changesToRegain.current = undefined;
    change({ methods, step: 0, ...changes });
  }

  // Rejected squares renumber the steps, but the board stays as it is.
  const changesToRegain = useRef<number>(undefined);
  function showRejects(rejects: boolean): void {
    changesToRegain.current ??= timeline.changes[step];
    change({ methods, rejects });
  }
  useLayoutEffect(() => {
    const wanted = changesToRegain.current;
    if (wanted === undefined || !task.value) return;
    changesToRegain.current = undefined;
    const found = timeline.changes.indexOf(wanted);
    change({ step: found < 0 ? timeline.lastStep : found });
  }, [timeline]);

  // While a run is recorded the page keeps its height, so that no button moves from under a click.
  const height = useMemo(() => room.current?.offsetHeight, [identity]);

  return (
    <div class="watch">
      <Remarks remarks={remarks} />
      {all.play.board.rules && (
        <p class="aside">This is not Play's board, because Watch takes only the ordinary rules.</p>
      )}
      <details
        class="settings"
        open={isSettingUp}
        onToggle={(event) => setSettingUp(event.currentTarget.open)}
      >
        <summary>
          Settings: {names.join(" against ")}, size {settings.board.n}
        </summary>
        <Setup known={known} settings={settings} change={restart} onRejects={showRejects} />
      </details>
      <div class={`card lanes${isRace ? " race" : ""}`} ref={room}>
        {lanes.length === 0 && (
          <div class="recording" style={{ "--height": `${height ?? 0}px` }}>
            <Working task={task} label="Recording the run…" />
          </div>
        )}
        {lanes.map(({ name, ...lane }, at) => (
          <Lane
            key={at}
            {...lane}
            board={settings.board}
            title={isRace ? name : undefined}
            isPlaying={isPlaying}
          />
        ))}
      </div>
      <div class="bar">
        <div role="status" aria-live={isPlaying ? "off" : "polite"}>
          {verdict && <p class="race-result">{verdict}</p>}
        </div>
        <Transport
          step={step}
          lastStep={timeline.lastStep}
          solutions={timeline.solutions}
          isWaiting={task.state === "running"}
          isPlaying={isPlaying}
          isShowing={isShowing}
          onPlaying={setPlaying}
          onStep={(step) => change({ step })}
        />
      </div>
      <div class="stack">
        {lanes.length > 1 && (
          <Fold summary="How the race is scored">
            {raceNotes(lanes, settings.board).map((text, at) => (
              <p key={at} class="aside">
                {text}
              </p>
            ))}
          </Fold>
        )}
        {/* Unlike a fold, it keeps what it holds, so a GIF is drawn to its end. */}
        <details>
          <summary>Export</summary>
          {task.value && (
            <ExportSteps key={identity} board={settings.board} {...{ names, recordings, timeline, step }} />
          )}
        </details>
        {task.state !== "failed" && (
          <Commands
            commands={[
              ...new Set(methods.flatMap((choice, lane) => commandsOf(infos[lane], choice, settings))),
            ]}
          />
        )}
      </div>
    </div>
  );
}

export function WatchView(props: ViewProps<"watch">) {
  return (
    <Loaded load={knownMethods} occasion={props.visit}>
      {(known) => <Replay known={known} {...props} />}
    </Loaded>
  );
}

import type { Board } from "nqueens/internal";
import { groupDigits } from "nqueens/text";
import { render } from "preact";
import { useRef, useState } from "preact/hooks";
import { captionLines, pictureOf } from "../board/picture.ts";
import { indices } from "../board/squares.ts";
import { Button } from "../controls/button.tsx";
import { Select, WholeField } from "../controls/fields.tsx";
import { PictureButtons } from "../controls/picture-buttons.tsx";
import { Working } from "../controls/working.tsx";
import { download } from "../work/download.ts";
import { useTask } from "../work/use-task.ts";
import type { Recording } from "./recording.ts";
import { sentenceAt } from "./sentence.ts";
import { StepBoard } from "./step-board.tsx";
import type { Timeline } from "./timeline.ts";

const MAX_FRAMES = 300;
const USUAL_FRAMES = 50;
const SPEEDS = ["0.5", "1", "2", "5", "10"].map((speed) => [speed, speed] as const);

interface ExportProps {
  board: Board;
  names: string[];
  recordings: Recording[];
  timeline: Timeline;
  step: number;
}

/** The step that is showing as a picture, and a range of steps as an animation. */
export function ExportSteps({ board, names, recordings, timeline, step }: ExportProps) {
  const hidden = useRef<HTMLDivElement>(null);
  const [lane, setLane] = useState(0);
  const [speed, setSpeed] = useState("1");
  const [from, setFrom] = useState(Math.min(1, timeline.lastStep));
  const [to, setTo] = useState(Math.min(timeline.solutions[0][0] ?? timeline.lastStep, USUAL_FRAMES));
  const name = `${names[lane].replace(/[^\w-]+/g, "-")}-${board.n}`;

  const captionAt = (at: number) =>
    captionLines(sentenceAt(recordings[lane], timeline.steps[lane][at], true));

  function draw(at: number, lines = captionAt(at)): string {
    const holder = hidden.current as HTMLDivElement;
    render(<StepBoard board={board} recording={recordings[lane]} step={timeline.steps[lane][at]} />, holder);
    const picture = pictureOf(
      holder,
      `Step ${groupDigits(at)} of ${names[lane]} on a board of size ${board.n}`,
      lines,
    );
    render(null, holder);
    return picture;
  }

  const task = useTask<number>(
    async (signal, report) => {
      const count = to - from + 1;
      if (count < 1) throw new Error("“To step” must not come before “From step”.");
      if (count > MAX_FRAMES)
        throw new Error(`A GIF holds up to ${MAX_FRAMES} steps, not ${groupDigits(count)}.`);
      const captions = indices(count).map((frame) => captionAt(from + frame));
      // Every frame needs the same height.
      const lines = indices(Math.max(...captions.map(({ length }) => length)));
      const drawFrame = (frame: number) => {
        report(from + frame);
        return draw(
          from + frame,
          lines.map((line) => captions[frame][line] ?? ""),
        );
      };
      const { animate } = await import("./gif.ts");
      download(
        `${name}-steps-${from}-${to}.gif`,
        await animate(count, drawFrame, 1000 / Number(speed), signal),
      );
      return to;
    },
    [lane, from, to, speed],
    false,
  );

  const range = { min: 0, max: timeline.lastStep };
  return (
    <div class="stack form">
      <div class="row">
        {names.length > 1 && (
          <Select
            label="Run"
            value={String(lane)}
            choices={names.map((name, at) => [String(at), name])}
            onChange={(at) => setLane(Number(at))}
          />
        )}
        <PictureButtons name={`${name}-step-${step}`} draw={() => draw(step)} />
      </div>
      <div class="row">
        <WholeField label="From step" name="The step" value={from} {...range} onChange={setFrom} />
        <WholeField label="To step" name="The step" value={to} {...range} onChange={setTo} />
        <Select label="Steps a second" value={speed} choices={SPEEDS} onChange={setSpeed} />
        <Button
          label="Animated GIF"
          icon="download"
          isOff={task.state === "running"}
          usesFields
          onClick={task.start}
        />
      </div>
      <Working task={task} label={`Drawing step ${groupDigits(task.value ?? from)}…`} />
      <div class="unseen" aria-hidden="true" ref={hidden} />
    </div>
  );
}

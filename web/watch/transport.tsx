import { groupDigits } from "nqueens/text";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { isTyping, usePageEvent } from "../controls/hooks.ts";

/** Steps a second. */
const SPEEDS = [1, 2, 5, 15, 60, 500, 5000];
const MARK_POSITIONS = 1000;

interface TransportProps {
  /** While a run is being recorded, Play waits for it. */
  isWaiting: boolean;
  step: number;
  lastStep: number;
  /** For each run, the steps at which it has a solution. */
  solutions: number[][];
  isPlaying: boolean;
  isShowing: boolean;
  onPlaying(isPlaying: boolean): void;
  onStep(step: number): void;
}

function usePlayback(props: TransportProps, speed: number): void {
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    if (!props.isPlaying || props.isWaiting) return undefined;
    let [before, owed] = [performance.now(), 1];
    let frame = requestAnimationFrame(function advance() {
      const { step, lastStep, isShowing, onStep, onPlaying } = latest.current;
      if (step >= lastStep || !isShowing) return onPlaying(false);
      // A tab in the background gets no frames, and must not leap ahead on its return.
      owed += (Math.min(performance.now() - before, 250) / 1000) * speed;
      before = performance.now();
      if (owed >= 1) onStep(Math.min(lastStep, step + Math.floor(owed)));
      owed %= 1;
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [props.isPlaying, props.isWaiting, speed]);
}

function SolutionMarks({ steps, lastStep }: { steps: number[]; lastStep: number }) {
  const path = useMemo(() => {
    const positions = new Set(steps.map((step) => Math.round((step / lastStep) * MARK_POSITIONS)));
    return Array.from(positions, (x) => `M${x} 0v1`).join("");
  }, [steps, lastStep]);
  return (
    <svg class="marks" viewBox={`0 0 ${MARK_POSITIONS} 1`} preserveAspectRatio="none" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function Transport(props: TransportProps) {
  const { step, lastStep, solutions, isPlaying, isShowing, onPlaying, onStep } = props;
  const [speedIndex, setSpeedIndex] = useState(1);
  const speed = SPEEDS[speedIndex];
  usePlayback(props, speed);
  const nextSolution = Math.min(...solutions.map((steps) => steps.find((at) => at > step) ?? Infinity));

  function seek(to: number): void {
    onPlaying(false);
    onStep(Math.max(0, Math.min(lastStep, to)));
  }

  function togglePlaying(): void {
    if (!isPlaying && step === lastStep && step > 0) onStep(0);
    onPlaying(!isPlaying);
  }

  // A list or a slider that has the focus keeps the up and down keys.
  usePageEvent("keydown", isShowing, (event) => {
    const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!by || isTyping(event) || event.altKey || event.metaKey) return;
    event.preventDefault();
    seek(step + by);
  });

  return (
    <div class="transport">
      <div class="row">
        <Button label="To the start" icon="first" isCompact isOff={step === 0} onClick={() => seek(0)} />
        <Button label="Step back" icon="back" isCompact isOff={step === 0} onClick={() => seek(step - 1)} />
        <Button
          label={isPlaying ? "Pause" : "Play"}
          icon={isPlaying ? "pause" : "play"}
          isPrimary
          isOff={lastStep === 0 && !props.isWaiting}
          onClick={togglePlaying}
        />
        <Button
          label="Step forward"
          icon="forward"
          isCompact
          isOff={step === lastStep}
          onClick={() => seek(step + 1)}
        />
        <Button
          label={nextSolution === Infinity ? "To the end" : "Next solution"}
          icon="last"
          isOff={step === lastStep}
          onClick={() => seek(nextSolution)}
        />
      </div>
      <div class="timeline">
        <span class="caption">
          Step {groupDigits(step)} of {groupDigits(lastStep)}
        </span>
        <input
          type="range"
          aria-label="Step"
          min={0}
          max={lastStep}
          value={step}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        {solutions.map((steps, lane) => (
          <SolutionMarks key={lane} steps={steps} lastStep={lastStep} />
        ))}
      </div>
      <div class="timeline speed">
        <span class="caption">{groupDigits(speed)} a second</span>
        <input
          type="range"
          aria-label="Speed"
          aria-valuetext={`${speed} steps a second`}
          min={0}
          max={SPEEDS.length - 1}
          value={speedIndex}
          onInput={(event) => setSpeedIndex(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}

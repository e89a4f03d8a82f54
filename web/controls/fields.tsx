import { limits } from "nqueens";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { MAX_SHOWN_SIZE } from "../board/squares.ts";
import { parseGrouped } from "../link/values.ts";
import { problemText } from "../text.ts";
import { Button } from "./button.tsx";

export function Problem({ id, text }: { id?: string; text: string | undefined }) {
  if (!text) return null;
  return (
    <p id={id} class="problem" role="alert">
      {text}
    </p>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  /** Called on Enter or on leaving the field. What it throws is shown beside the field. */
  onCommit(text: string): void;
  hint?: string;
  placeholder?: string;
  isNumeric?: boolean;
  /** Adds buttons that go down and up by one; an end that is reached has no function. */
  stepper?: { down?: () => void; up?: () => void };
}

export function TextField({ label, value, onCommit, hint, placeholder, isNumeric, stepper }: TextFieldProps) {
  const id = useId();
  const [draft, setDraft] = useState<string>();
  const [problem, setProblem] = useState<string>();

  function reset(): void {
    setDraft(undefined);
    setProblem(undefined);
  }
  useLayoutEffect(reset, [value]);

  function type(text: string): void {
    setDraft(text);
    setProblem(undefined);
  }

  function commit(): void {
    if (draft === undefined) return;
    try {
      if (draft !== value) onCommit(draft);
      reset();
    } catch (error) {
      setProblem(problemText(error));
    }
  }

  const stepButton = (word: string, icon: "minus" | "plus", step?: () => void) =>
    stepper && (
      <Button
        label={`${word} ${label.toLowerCase()}`}
        icon={icon}
        isCompact
        isOff={!step}
        onClick={() => step?.()}
      />
    );

  return (
    <div class={`field${isNumeric ? " numeric" : ""}`}>
      <label for={id} title={hint}>
        {label}
      </label>
      <div class={stepper && "stepper"}>
        {stepButton("Decrease", "minus", stepper?.down)}
        <input
          id={id}
          type="text"
          inputMode={isNumeric ? "decimal" : "text"}
          autocomplete="off"
          value={draft ?? value}
          title={hint}
          placeholder={placeholder}
          aria-invalid={Boolean(problem)}
          aria-describedby={problem && `${id}-problem`}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={commit}
          onKeyDown={({ key }) => (key === "Enter" ? commit() : key === "Escape" && reset())}
        />
        {stepButton("Increase", "plus", stepper?.up)}
      </div>
      <Problem id={`${id}-problem`} text={problem} />
    </div>
  );
}

interface WholeFieldProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
  /** What an error message calls it, if not by its label. */
  name?: string;
}

export function WholeField({
  label,
  value,
  min,
  max,
  onChange,
  name = `The ${label.toLowerCase()}`,
}: WholeFieldProps) {
  return (
    <TextField
      label={label}
      value={String(value)}
      isNumeric
      onCommit={(text) => onChange(parseGrouped(name, text, min, max))}
      stepper={{
        down: value > min ? () => onChange(value - 1) : undefined,
        up: value < max ? () => onChange(value + 1) : undefined,
      }}
    />
  );
}

type NumberProps = Pick<WholeFieldProps, "value" | "onChange">;

export const SeedField = (props: NumberProps) => (
  <WholeField label="Seed" min={0} max={limits.seed} {...props} />
);

export const SizeField = (props: NumberProps) => (
  <WholeField label="Size" min={1} max={MAX_SHOWN_SIZE} {...props} />
);

interface ChoiceProps<Value extends string> {
  label: string;
  value: Value;
  choices: readonly (readonly [value: Value, text: string])[];
  onChange(value: NoInfer<Value>): void;
}

export function Select<Value extends string>({ label, value, choices, onChange }: ChoiceProps<Value>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A few choices, all in sight. */
export function Segments<Value extends string>({ label, value, choices, onChange }: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segments">
        {choices.map(([choice, text]) => (
          <label key={choice}>
            <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface CheckboxProps {
  label: string;
  isChecked: boolean;
  onChange(isChecked: boolean): void;
  hint?: string;
}

export function Checkbox({ label, isChecked, onChange, hint }: CheckboxProps) {
  return (
    <label class="checkbox" title={hint}>
      <input
        type="checkbox"
        checked={isChecked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

import type { MethodInfo, MethodOption } from "nqueens/internal";
import { parseOption } from "nqueens/text";
import type { ComponentChildren } from "preact";
import { Checkbox, Select, TextField } from "../controls/fields.tsx";
import type { MethodChoice } from "../link/settings.ts";
import { ungrouped } from "../link/values.ts";
import { capitalised, labelOf } from "../text.ts";
import { choose, infoOf } from "./choices.ts";

interface OptionProps {
  name: string;
  option: MethodOption;
  text: string;
  onChange(text: string): void;
}

function OptionField({ name, option, text, onChange }: OptionProps) {
  const [label, hint] = [labelOf(name), capitalised(option.summary)];
  if (option.type === "boolean") {
    return (
      <Checkbox
        label={label}
        hint={hint}
        isChecked={text === "true" || text === "1"}
        onChange={(isOn) => onChange(String(isOn))}
      />
    );
  }
  if (option.type === "choice") {
    return (
      <Select
        label={label}
        value={text}
        choices={option.choices.map((choice) => [choice, choice])}
        onChange={onChange}
      />
    );
  }
  const commit = (typed: string) => onChange(String(parseOption(label, option, ungrouped(typed))));
  return <TextField label={label} hint={hint} value={text} isNumeric onCommit={commit} />;
}

interface PickerProps {
  label: string;
  known: readonly MethodInfo[];
  choice: MethodChoice;
  onChange(choice: MethodChoice): void;
  /** Goes beside the list of methods. */
  children?: ComponentChildren;
}

export function MethodPicker({ label, known, choice, onChange, children }: PickerProps) {
  const { summary, options } = infoOf(known, choice) ?? known[0];
  const declared = Object.entries(options);
  const given = new Map(choice.options);

  function setOption(name: string, text: string): void {
    const changed = [...new Map(given).set(name, text)];
    onChange({
      ...choice,
      options: changed.filter(([key, value]) => value !== String(options[key].default)),
    });
  }

  return (
    <div class="method-picker">
      <div class="row">
        <Select
          label={label}
          value={choice.name}
          choices={known.map(({ name }) => [name, name])}
          onChange={(name) => onChange(choose(known.find((info) => info.name === name) ?? known[0]))}
        />
        {children}
      </div>
      <p class="aside">{capitalised(summary)}.</p>
      {declared.length > 0 && (
        <details>
          <summary>Options{given.size > 0 && ` (${given.size} changed)`}</summary>
          <div class="row">
            {declared.map(([name, option]) => (
              <OptionField
                key={`${choice.name} ${name}`}
                name={name}
                option={option}
                text={given.get(name) ?? String(option.default)}
                onChange={(text) => setOption(name, text)}
              />
            ))}
          </div>
        </details>
      )}
    </div>
  );
}

export function Remarks({ remarks }: { remarks: readonly string[] }) {
  return remarks.map((remark) => (
    <p key={remark} class="remark" role="alert">
      {remark}
    </p>
  ));
}

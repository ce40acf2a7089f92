// The fields of a form of options. Each shows the value that it is given.
import type { InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";

import type { Parent } from "./parts";

export interface Field<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** An on-off setting, with a line that says what it does. */
export function Toggle(props: Field<boolean> & { title: string; effect: string }) {
  return (
    <label class="toggle">
      <span>
        <b>{props.title}</b> <small>{props.effect}</small>
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={props.value}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
    </label>
  );
}

interface ChoiceProps<Value> extends Field<Value> {
  readonly title: string;
  readonly among: readonly Value[];
  readonly label: (value: Value) => string;
}

/** One of a few values, side by side. */
export function Choice<Value extends number | string>(props: ChoiceProps<Value>) {
  const name = useId();
  return (
    <div class="option">
      <b>{props.title}</b>
      <div class="segments" role="radiogroup" aria-label={props.title}>
        {props.among.map((each) => (
          <label key={each}>
            <input
              type="radio"
              class="spoken"
              name={name}
              value={each}
              checked={each === props.value}
              onChange={() => props.onChange(each)}
            />
            <span>{props.label(each)}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

/** One of many values, in a menu. */
export function Menu<Value extends number | string | null>(props: ChoiceProps<Value>) {
  const { title, among, label, value, onChange } = props;
  return (
    <Labelled title={title}>
      <select
        class="field"
        value={value ?? ""}
        onChange={({ currentTarget }) => onChange(among[currentTarget.selectedIndex] as Value)}
      >
        {among.map((each) => (
          <option key={each} value={each ?? ""}>
            {label(each)}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

/** A line of text. `onChange` is called at each key. */
export function TextField({
  title,
  onChange,
  ...input
}: Field<string> & { title: string } & Pick<
    InputHTMLAttributes,
    "maxLength" | "placeholder" | "onBlur"
  >) {
  return (
    <Labelled title={title}>
      <input
        class="field"
        autocomplete="off"
        {...input}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </Labelled>
  );
}

export function Labelled({ title, children }: Parent & { title: string }) {
  return (
    <label class="option">
      <b>{title}</b>
      {children}
    </label>
  );
}

import { type ClipboardEventHandler, type FocusEventHandler, type ReactNode, useId } from 'react';
import { LONGEST_NOTES } from '@/lib/core/file/limits';
import styles from './controls.module.css';
import { NumberInput, type NumberInputProps } from './NumberInput';
import type { Bounds } from './typed-number';

export interface Bound<T> {
  value: T;
  onChange: (value: T) => void;
}

interface FieldProps<T> extends Bound<T> {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
}

/** Gives the props of the control for one field of a record. */
export type Binder<T> = <Name extends keyof T>(name: Name) => Bound<T[Name]>;

export function bindFields<T>(record: T, onChange: (changed: T) => void): Binder<T> {
  return (name) => ({ value: record[name], onChange: (value) => onChange({ ...record, [name]: value }) });
}

interface LabeledProps extends Pick<FieldProps<unknown>, 'label' | 'hideLabel'> {
  children: (id: string) => ReactNode;
}

function Labeled({ label, hideLabel, children }: LabeledProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <span className={hideLabel ? 'unseen' : undefined}>
        <label htmlFor={id}>{label}</label>
      </span>
      {children(id)}
    </div>
  );
}

const LONGEST_NAME = 120;

interface TextFieldProps extends FieldProps<string> {
  placeholder?: string;
  lines?: number;
  longest?: number;
  /** Keeps a phone from adding capitals and corrections. */
  isVerbatim?: boolean;
  onPaste?: ClipboardEventHandler;
  onFocus?: FocusEventHandler<HTMLInputElement | HTMLTextAreaElement>;
}

export function TextField(props: TextFieldProps): ReactNode {
  const { value, onChange, placeholder, lines, isVerbatim, onPaste, onFocus, longest, ...labeling } = props;
  const shared = {
    value,
    placeholder,
    maxLength: longest ?? (lines ? LONGEST_NOTES : LONGEST_NAME),
    onPaste,
    onFocus,
    ...(isVerbatim && { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false }),
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  return (
    <Labeled {...labeling}>
      {(id) => (lines ? <textarea id={id} rows={lines} {...shared} /> : <input id={id} {...shared} />)}
    </Labeled>
  );
}

export function NumberField({ hideLabel, ...input }: NumberInputProps & { hideLabel?: boolean }): ReactNode {
  return (
    <Labeled label={input.label} hideLabel={hideLabel}>
      {(id) => <NumberInput id={id} {...input} />}
    </Labeled>
  );
}

export function Slider({ value, onChange, min, max, step = 1, ...labeling }: FieldProps<number> & Bounds): ReactNode {
  return (
    <Labeled {...labeling}>
      {(id) => (
        <input
          id={id}
          type="range"
          min={min}
          max={max}
          step={step}
          value={value}
          onChange={({ target }) => onChange(+target.value)}
        />
      )}
    </Labeled>
  );
}

export type Choice<T> = readonly [value: T, label: string];

interface ChoiceProps<T> extends FieldProps<T> {
  choices: readonly Choice<NoInfer<T>>[];
}

export function Select<T>(props: ChoiceProps<T> & { disabled?: boolean }): ReactNode {
  const { value, onChange, choices, disabled, ...labeling } = props;
  return (
    <Labeled {...labeling}>
      {(id) => (
        <select
          id={id}
          disabled={disabled}
          value={String(value)}
          onChange={({ target }) => onChange(choices[target.selectedIndex][0])}
        >
          {choices.map(([each, text]) => (
            <option key={String(each)} value={String(each)}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labeled>
  );
}

/** Shows a few choices, all in view. */
export function Segments<T>({ label, hideLabel, value, onChange, choices }: ChoiceProps<T>): ReactNode {
  const name = useId();
  return (
    <fieldset>
      <legend className={hideLabel ? 'unseen' : styles.legend}>{label}</legend>
      <div className={styles.segments}>
        {choices.map(([each, text]) => (
          <label key={text}>
            <input type="radio" name={name} checked={each === value} onChange={() => onChange(each)} />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Toggle({ label, value, onChange }: FieldProps<boolean>): ReactNode {
  return (
    <label className={styles.toggle}>
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}

export function ColorField({ label, hideLabel, value, onChange }: FieldProps<string>): ReactNode {
  return (
    <label className={styles.color}>
      <input type="color" value={value} onChange={({ target }) => onChange(target.value)} />
      <span className={hideLabel ? 'unseen' : undefined}>{label}</span>
    </label>
  );
}

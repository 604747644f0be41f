import { ChevronDown, ChevronUp } from 'lucide-react';
import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { clamp, withoutFloatNoise } from '@/lib/core/numbers';
import styles from './controls.module.css';
import { notify } from './notices';
import { type Bounds, describeRefusal, hintFor, readNumber } from './typed-number';

export interface NumberInputProps extends Bounds {
  label: string;
  /** Only a field with `onClear` may be without a value. */
  value: number | undefined;
  onChange: (value: number) => void;
  /** Lets the user leave the field blank. */
  onClear?: () => void;
  /**
   * This suits a form that only previews. Each number is passed on as it is typed, and the one from before as soon as
   * the text is no longer good.
   */
  isLive?: boolean;
}

type InputProps = Pick<ComponentProps<'input'>, 'id' | 'ref' | 'aria-label' | 'onKeyDown' | 'onBlur'>;

const STEPPERS = [
  ['ArrowUp', 1, ChevronUp],
  ['ArrowDown', -1, ChevronDown],
] as const;

/** With these events a page goes away without taking the focus from its field. */
const LEAVING = ['beforeunload', 'pagehide', 'popstate'];

interface Typing {
  readonly text: string;
  /** The field had this value when the typing began. */
  readonly before: number | undefined;
}

/**
 * Passes a number on when the typing ends, by Enter or by leaving. Escape drops it, and a refused one says why.
 * It is a text field, as a browser's number field drops a comma, and so reads 22,5 as 225.
 */
export function NumberInput(props: NumberInputProps & InputProps): ReactNode {
  const { label, value, onChange, onClear, isLive, min, max, step, ...input } = props;
  const bounds = { min, max, step };
  const [shown, show] = useState<Typing | null>(null);
  // One key can end the typing and move the focus before the next render.
  const typing = useRef(shown);
  const type = (next: Typing | null): void => {
    typing.current = next;
    show(next);
  };
  const pass = (next: number | undefined): void => {
    if (next === value) return;
    if (next === undefined) onClear?.();
    else onChange(next);
  };
  const onInput = (text: string): void => {
    const before = typing.current?.before ?? value;
    type({ text, before });
    if (isLive) pass(readNumber(text, bounds) ?? before);
  };
  const finish = (): void => {
    if (!typing.current) return;
    const read = readNumber(typing.current.text, bounds);
    if (onClear && typing.current.text.trim() === '') pass(undefined);
    else if (read === null) notify(describeRefusal(label, typing.current.text, bounds, value));
    else pass(read);
    type(null);
  };
  const drop = (): void => {
    if (isLive && typing.current) pass(typing.current.before);
    type(null);
  };
  const stepBy = (steps: number): void => {
    const from = readNumber(typing.current?.text ?? '', bounds) ?? value ?? min - steps;
    type(null);
    pass(clamp(withoutFloatNoise(from + steps * (step ?? 1)), min, max));
  };
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    const stepper = STEPPERS.find(([key]) => key === event.key);
    if (stepper) {
      event.preventDefault();
      stepBy(stepper[1]);
    } else if (event.key === 'Escape') drop();
    else if (event.key === 'Enter' || event.key === 'Tab') finish();
    input.onKeyDown?.(event);
  };

  const finishNow = useEffectEvent(finish);
  const isBeingTyped = shown !== null;
  useEffect(() => {
    if (!isBeingTyped) return;
    const listening = new AbortController();
    for (const name of LEAVING)
      window.addEventListener(name, () => finishNow(), { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, [isBeingTyped]);

  const isWrong = shown !== null && /\d|\p{L}/u.test(shown.text) && readNumber(shown.text, bounds) === null;
  return (
    <span className={styles.number}>
      <input
        {...input}
        role="spinbutton"
        // Some phones' number pads have no minus.
        inputMode={min < 0 ? 'text' : 'decimal'}
        autoComplete="off"
        aria-valuemin={min}
        aria-valuemax={max}
        aria-valuenow={value}
        aria-invalid={isWrong}
        value={shown?.text ?? (value === undefined ? '' : withoutFloatNoise(value))}
        onChange={({ target }) => onInput(target.value)}
        onKeyDown={onKeyDown}
        onBlur={(event) => {
          // A glance at another window does not end the typing.
          if (document.activeElement === event.target) return;
          finish();
          input.onBlur?.(event);
        }}
      />
      <span className={styles.steppers} aria-hidden onMouseDown={(event) => event.preventDefault()}>
        {STEPPERS.map(([key, steps, Icon]) => (
          <Icon key={key} size={14} onClick={() => stepBy(steps)} />
        ))}
      </span>
      {isWrong && (
        <span className={`${styles.tip} ${styles.bounds}`} role="alert">
          {hintFor(shown.text, bounds)}
        </span>
      )}
    </span>
  );
}

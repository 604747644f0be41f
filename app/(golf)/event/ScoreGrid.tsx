import { isEqual } from 'es-toolkit';
import { Eraser } from 'lucide-react';
import { type KeyboardEvent, memo, type ReactNode, useRef, useState } from 'react';
import { Button } from '@/app/_ui/Button';
import { Gradually } from '@/app/_ui/Gradually';
import { notify } from '@/app/_ui/notices';
import { sum } from '@/lib/core/numbers';
import { formatClock } from '@/lib/core/words';
import { blankCard } from '@/lib/golf/events/cards';
import { countedCards, type NamedCard } from '@/lib/golf/events/counted';
import { changeCard } from '@/lib/golf/events/entrants';
import { type Card, hasBegun, holesIn } from '@/lib/golf/events/event';
import { typedScore, typedTime } from '@/lib/golf/events/typed-scores';
import { rulesOf } from '@/lib/golf/rules/house-rules';
import styles from './event.module.css';
import type { OpenEvent } from './open-event';

/** Moves the focus by editable cells in reading order, or by whole `rows`. */
function moveFrom(cell: HTMLInputElement, steps: number, rows = false): void {
  const cells = [...(cell.closest('table')?.querySelectorAll<HTMLInputElement>('input:not([readonly])') ?? [])];
  const stride = rows ? (cell.closest('tr')?.querySelectorAll('input').length ?? 1) : 1;
  const next = cells[cells.indexOf(cell) + steps * stride] ?? cell;
  next.focus();
  next.select();
}

const MOVES: Record<string, readonly [steps: number, rows: boolean]> = {
  Enter: [1, false],
  ' ': [1, false],
  ArrowRight: [1, false],
  ArrowLeft: [-1, false],
  ArrowDown: [1, true],
  ArrowUp: [-1, true],
};

/** People press one of these after every number, and so would skip the cell that the number has moved on to. */
const CONFIRMING = ['Enter', ' '];
let movedOnTo: Element | null = null;

interface CellProps {
  label: string;
  kind: 'score' | 'time';
  value: string;
  isFixed: boolean;
  /** Takes the text if it can, and says whether it is wrong, unfinished or complete. */
  onType: (text: string) => 'wrong' | 'open' | 'whole';
}

/** Shows the typed text while the user types, and the stored value at any other time. */
function Cell({ label, kind, value, isFixed, onType }: CellProps): ReactNode {
  const [typing, setTyping] = useState<{ text: string; isWrong: boolean } | null>(null);
  const before = useRef(value);
  const type = (cell: HTMLInputElement): void => {
    const state = onType(cell.value);
    // A wrong 13 leaves neither its 1 behind, nor a hole where a score was.
    if (state === 'wrong') onType(before.current);
    setTyping(state === 'whole' ? null : { text: cell.value, isWrong: state === 'wrong' });
    if (state !== 'whole') return;
    before.current = cell.value;
    moveFrom(cell, 1);
    movedOnTo = document.activeElement;
  };
  const onKeyDown = (press: KeyboardEvent<HTMLInputElement>): void => {
    const isHabit = movedOnTo === press.currentTarget && CONFIRMING.includes(press.key);
    movedOnTo = null;
    if (press.key === 'Escape' && typing) {
      onType(before.current);
      setTyping(null);
    }
    const move = press.key === 'Backspace' && press.currentTarget.value === '' ? MOVES.ArrowLeft : MOVES[press.key];
    if (!move || isFixed) return;
    press.preventDefault();
    if (isHabit) return;
    if (typing?.isWrong)
      notify(kind === 'time' ? 'Type a time as minutes and seconds, such as 2:30.' : 'The rules have no such score.');
    // A wrong text stays, selected, for the next key to replace.
    moveFrom(press.currentTarget, typing?.isWrong ? 0 : move[0], move[1]);
  };
  return (
    <td>
      <input
        data-cell={kind}
        aria-label={label}
        aria-invalid={typing?.isWrong}
        inputMode={kind === 'score' ? 'numeric' : undefined}
        placeholder={kind === 'time' ? 'm:ss' : undefined}
        autoComplete="off"
        readOnly={isFixed}
        tabIndex={isFixed ? -1 : undefined}
        value={typing?.text ?? value}
        onChange={({ target }) => type(target)}
        onKeyDown={onKeyDown}
        onFocus={({ target }) => {
          before.current = value;
          target.select();
        }}
        onBlur={() => setTyping(null)}
      />
    </td>
  );
}

type RowProps = OpenEvent & { named: NamedCard };

/** A row reads only the event's terms, which never change, so typing one score redraws one row. */
const isSameRow = (before: RowProps, now: RowProps): boolean =>
  before.workspace === now.workspace && isEqual(before.named, now.named);

const CardRow = memo(function CardRow({ named, event, edit, remove }: RowProps): ReactNode {
  const { name, card, isHeld } = named;
  const { scores, timeMs, round } = card;
  const change = (fields: (own: Card) => Partial<Card>): void =>
    edit(
      `Type ${name}’s card`,
      (each) => changeCard(each, named, (own) => ({ ...own, ...fields(own) })),
      `card ${named.id}`,
    );
  const typeScore =
    (hole: number): CellProps['onType'] =>
    (text) => {
      const { score, isWhole } = typedScore(rulesOf(event.course), text);
      change((own) => ({ scores: own.scores.with(hole, score ?? null) }));
      return score === undefined ? 'wrong' : isWhole ? 'whole' : 'open';
    };
  const typeTime: CellProps['onType'] = (text) => {
    const time = typedTime(text);
    change(() => ({ timeMs: time ?? undefined }));
    return time === undefined ? 'wrong' : 'open';
  };
  const clear = (): void =>
    remove('Clear a card', (each) => changeCard(each, named, () => blankCard(each)), `${name}’s card is cleared.`);
  if (isHeld)
    return (
      <tr>
        <th scope="row">{name}</th>
        <td colSpan={scores.length + 2} className="muted" style={{ textAlign: 'left' }}>
          Choose a card above.
        </td>
      </tr>
    );
  const isFixed = round !== undefined;
  return (
    <tr>
      <th scope="row">{name}</th>
      {event.holes.map((number, hole) => (
        <Cell
          key={number}
          kind="score"
          label={`${name}, hole ${number}`}
          value={String(scores[hole] ?? '')}
          isFixed={isFixed}
          onType={typeScore(hole)}
        />
      ))}
      {event.competition === 'speed' && (
        <Cell
          kind="time"
          label={`${name}, time`}
          value={timeMs === undefined ? '' : formatClock(timeMs)}
          isFixed={isFixed}
          onType={typeTime}
        />
      )}
      <td>
        <strong>{hasBegun(card) && sum(scores.map((score) => score ?? 0))}</strong>
      </td>
      <td>
        <Button icon={Eraser} label={`Clear ${name}’s card`} disabled={!hasBegun(card)} onClick={clear} />
      </td>
    </tr>
  );
}, isSameRow);

const ROWS_A_FRAME = 12;

/** Lets the organizer type in scores from paper, with one key for each. */
export function ScoreGrid(open: OpenEvent): ReactNode {
  const { event } = open;
  const { strokeLimit, pickUpScore } = rulesOf(event.course);
  return (
    <>
      <p className="muted">
        Type a card’s scores, from 1 to {strokeLimit}: the cursor moves on by itself. For a ball that was picked up,
        type <kbd>X</kbd> or {pickUpScore}.
        {!typedScore(rulesOf(event.course), '1').isWhole && (
          <>
            {' '}
            After a 1, press <kbd>Enter</kbd>.
          </>
        )}{' '}
        Rounds from a screen are gray, and fixed.
      </p>
      <div className={styles.cards}>
        <table className={styles.grid}>
          <thead>
            <tr>
              <th>Name</th>
              {holesIn(event).map(({ number, hole }) => (
                <th key={number}>
                  {number}
                  <small>par {hole.par}</small>
                </th>
              ))}
              {event.competition === 'speed' && <th>Time</th>}
              <th>Total</th>
              <th>
                <span className="unseen">Clear</span>
              </th>
            </tr>
          </thead>
          <tbody>
            <Gradually step={ROWS_A_FRAME}>
              {countedCards(event)
                .filter(({ isBot }) => !isBot)
                .map((named) => (
                  <CardRow key={`${named.id} ${named.index}`} named={named} {...open} />
                ))}
            </Gradually>
          </tbody>
        </table>
      </div>
    </>
  );
}

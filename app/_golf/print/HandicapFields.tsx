import type { ReactNode } from 'react';
import type { PrintFieldsProps } from '@/app/_shell/sport-screens';
import { NumberField, Toggle } from '@/app/_ui/fields';
import type { Course } from '@/lib/golf/course/course';
import { golfersOf, lineupFor } from '@/lib/golf/print/lineup';
import { MOST_HANDICAP } from '@/lib/golf/rules/handicaps';

export function HandicapFields({ designs, options, onChange }: PrintFieldsProps<Course>): ReactNode {
  const { handicaps = [], names = [] } = options;
  const letters = designs
    .map((course) => golfersOf(lineupFor(course, options)))
    .reduce((a, b) => (b.length > a.length ? b : a), []);
  const golfers = names.length > 0 ? names : letters.map((letter) => `player ${letter}`.trim());
  const set = (next: readonly number[]): void => onChange({ ...options, handicaps: next });
  const setOne = (seat: number, strokes: number): void =>
    set(golfers.map((_, each) => (each === seat ? strokes : (handicaps[each] ?? 0))));
  return (
    <>
      <Toggle label="Handicaps on the card" value={handicaps.length > 0} onChange={(isOn) => set(isOn ? [0] : [])} />
      {handicaps.length > 0 && (
        <div className="fields">
          {[...golfers.entries()].map(([seat, name]) => (
            <NumberField
              key={seat}
              label={`Handicap of ${name}`}
              min={0}
              max={MOST_HANDICAP}
              value={handicaps[seat] || undefined}
              onChange={(strokes) => setOne(seat, strokes)}
              onClear={() => setOne(seat, 0)}
            />
          ))}
        </div>
      )}
    </>
  );
}

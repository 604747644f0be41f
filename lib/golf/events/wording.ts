import type { Say } from '../../core/language/catalog';
import { dotted } from '../../core/words';
import { rulesOf } from '../rules/house-rules';
import { hasWind } from '../rules/wind';
import { parOf, type Terms } from './event';
import type { Group } from './groups';

/** Writes the numbers of holes as in "1–3, 7". */
function holeRuns(holes: readonly number[]): string {
  const starts = holes.filter((number) => !holes.includes(number - 1));
  const ends = holes.filter((number) => !holes.includes(number + 1));
  return starts.map((start, run) => (start === ends[run] ? start : `${start}–${ends[run]}`)).join(', ');
}

/** Describes all that an event fixes, but for the rules. */
export const describeTerms = (say: Say, terms: Terms): string =>
  dotted(
    terms.course.name.trim(),
    say('event.holes', {
      amount: terms.holes.length,
      holes: holeRuns(terms.holes.toSorted((a, b) => a - b)),
      par: parOf(terms),
    }),
    say(`game.${terms.competition}.title`),
    terms.difficulty !== 'standard' && say('map.difficulty', { difficulty: terms.difficulty }),
    terms.winds && hasWind(rulesOf(terms.course)) && say('map.winds', { seed: terms.winds }),
  );

/** A group that the roster calls "Red" needs no word in front. */
export const groupTitle = (say: Say, { name }: Group): string =>
  /^(\d+|\p{L})$/u.test(name) ? say('event.group', { name }) : name;

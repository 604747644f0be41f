import { useState } from 'react';
import type { GameRunner } from '@/app/_play/game-runner';
import { notify } from '@/app/_ui/notices';
import { count } from '@/lib/core/words';
import { type Area, sameArea } from '@/lib/darts/board/board';
import { withCorrection } from '@/lib/darts/rules/correction';
import { type DartsGame, knownFace, MISS, type Throw } from '@/lib/darts/rules/game';

/** The scorekeeper has entered this much of a throw on a real board. */
interface Entered {
  readonly face: number | null;
  readonly areas: readonly Area[];
  /** This is the index of the throw that is being corrected, or null for a new throw. */
  readonly corrects: number | null;
}

export interface ThrowInput extends Entered {
  readonly setFace: (face: number) => void;
  readonly toggleArea: (area: Area) => void;
  readonly correct: (index: number) => void;
  readonly clear: () => void;
  readonly confirm: () => void;
}

const NOTHING: Entered = { face: null, areas: [], corrects: null };

function correctThrow(runner: GameRunner<DartsGame, Throw>, index: number, thrown: Throw): void {
  const throws = withCorrection(runner.state, runner.answers, index, thrown);
  const lost = runner.answers.length - throws.length;
  runner.rewrite(index, throws.slice(index), lost > 0);
  if (lost > 0)
    notify(
      `${count(lost, 'later throw')} no longer ${lost > 1 ? 'fit' : 'fits'}. The game as it was is kept under Past games.`,
    );
}

/** The next throw belongs to one state of the game, so it never passes to another player. A correction lasts as long as its throw. */
const stillApplies = ({ corrects }: Entered, then: DartsGame, now: DartsGame): boolean =>
  corrects === null ? then === now : then.throws[corrects] === now.throws[corrects];

export function useThrowInput(runner: GameRunner<DartsGame, Throw>, game: DartsGame): ThrowInput {
  const [held, setHeld] = useState({ game, entered: NOTHING });
  const entered = stillApplies(held.entered, held.game, game) ? held.entered : NOTHING;
  if (held.game !== game) setHeld({ game, entered });
  const change = (fields: Partial<Entered>): void => setHeld({ game, entered: { ...entered, ...fields } });
  return {
    ...entered,
    setFace: (face) => change({ face }),
    toggleArea(area) {
      const others = entered.areas.filter((each) => !sameArea(each, area));
      change({ areas: others.length < entered.areas.length ? others : [...others, area] });
    },
    correct: (index) =>
      change({ face: knownFace(game.throws[index]), areas: game.throws[index].areas, corrects: index }),
    clear: () => change(NOTHING),
    confirm() {
      const thrown = entered.face === null ? MISS : { face: entered.face, areas: entered.areas };
      if (entered.corrects === null) runner.answer(thrown);
      else correctThrow(runner, entered.corrects, thrown);
    },
  };
}

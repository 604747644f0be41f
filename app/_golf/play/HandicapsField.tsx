import { Scale } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { allResults, isOwnName } from '@/app/_play/people';
import type { PlayHistory } from '@/app/_store/play-history';
import { Button } from '@/app/_ui/Button';
import { Folded } from '@/app/_ui/Folded';
import { NumberField } from '@/app/_ui/fields';
import { count, listAnd } from '@/lib/core/words';
import { MOST_HANDICAP, roundsIn, suggestHandicaps } from '@/lib/golf/rules/handicaps';
import { type GameSetup, hasHandicaps, type Player } from '@/lib/golf/rules/setup';

interface HandicapsProps {
  setup: GameSetup;
  history: PlayHistory;
  onChange: (players: readonly Player[]) => void;
}

export function HandicapsField({ setup, history, onChange }: HandicapsProps): ReactNode {
  const { players, holes } = setup;
  const [taken, setTaken] = useState(0);
  const rounds = roundsIn(allResults(history)).filter(({ name }) => isOwnName(name));
  const names = players.map(({ name }) => name);
  const suggested = suggestHandicaps(rounds, names, holes.length);
  const gifts = names.flatMap((name, seat) =>
    suggested[seat] > 0 ? `${name} ${count(suggested[seat], 'stroke')}` : [],
  );
  const isNews = gifts.length > 0 && players.some(({ handicap = 0 }, seat) => handicap !== suggested[seat]);
  const isInUse = hasHandicaps(setup);
  const take = (): void => {
    onChange(players.map((each, seat) => ({ ...each, handicap: suggested[seat] })));
    setTaken(taken + 1);
  };
  if (players.length < 2 && !isInUse) return null;
  return (
    <>
      {isNews && (
        <div className="row wrap">
          <span className="grow" style={{ flexBasis: 200 }}>
            Going by earlier rounds, a fair game gives {listAnd(gifts)}.
          </span>
          <Button icon={Scale} onClick={take}>
            Make it fair
          </Button>
        </div>
      )}
      {/* Taking the suggestion opens the fields, to show what it did. */}
      <Folded key={taken} title="Handicaps" isInUse={isInUse}>
        <p className="muted">A handicap is a number of strokes that are taken off a player’s score in this game.</p>
        <div className="fields">
          {[...players.entries()].map(([seat, player]) => (
            <NumberField
              key={seat}
              label={`Handicap of ${player.name || `player ${seat + 1}`}`}
              min={0}
              max={MOST_HANDICAP}
              value={player.handicap ?? 0}
              onChange={(handicap) => onChange(players.with(seat, { ...player, handicap }))}
            />
          ))}
        </div>
      </Folded>
    </>
  );
}

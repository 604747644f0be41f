import type { ReactNode } from 'react';
import { PlayerList } from '@/app/_play/PlayerList';
import type { PlayHistory } from '@/app/_store/play-history';
import { type Choice, Select } from '@/app/_ui/fields';
import { FACES } from '@/lib/core/dice/odds';
import { listOr } from '@/lib/core/words';
import { canFailChecks } from '@/lib/golf/rules/checks';
import type { Rules } from '@/lib/golf/rules/rulebook';
import { type BotName, MOST_PLAYERS, type Player, playerNamed } from '@/lib/golf/rules/setup';

const PLAYER_KINDS: Choice<BotName | null>[] = [
  [null, 'Person'],
  ['casual', 'Casual bot'],
  ['best', 'Best bot'],
];

/** Lists every way to pick some of the faces, in order. */
const picksOf = (faces: readonly number[], amount: number): number[][] =>
  amount === 0
    ? [[]]
    : faces.flatMap((face, index) => picksOf(faces.slice(index + 1), amount - 1).map((rest) => [face, ...rest]));

interface PlayersFieldProps {
  rules: Rules;
  players: readonly Player[];
  history: PlayHistory;
  inPairs: boolean;
  onChange: (players: readonly Player[]) => void;
}

export const PlayersField = ({ rules, players, history, inPairs, onChange }: PlayersFieldProps): ReactNode => (
  <PlayerList
    players={players}
    history={history}
    least={1}
    most={MOST_PLAYERS}
    newPlayer={(name, isBot) => playerNamed(rules, name, isBot ? 'casual' : null)}
    headingOf={(seat) => (inPairs && seat % 2 === 0 ? `Side ${seat / 2 + 1}` : null)}
    onChange={onChange}
  >
    {(_player, number, field) => (
      <Select label={`Who is player ${number}`} hideLabel choices={PLAYER_KINDS} {...field('bot')} />
    )}
  </PlayerList>
);

/** Every choice has the same odds, so these fields are for those who have lucky numbers. */
export function AccuracyFields({
  rules,
  players,
  onChange,
}: Omit<PlayersFieldProps, 'history' | 'inPairs'>): ReactNode {
  if (!canFailChecks(rules)) return null;
  const choices = picksOf(FACES, rules.accuracyNumbers).map(
    (faces): Choice<readonly number[]> => [faces, listOr(faces.map(String))],
  );
  return (
    <div className="fields">
      {[...players.entries()].map(([seat, player]) => (
        <Select
          key={seat}
          label={`${player.name || `Player ${seat + 1}`} hits well on a`}
          choices={choices}
          value={player.accuracy}
          onChange={(accuracy) => onChange(players.with(seat, { ...player, accuracy }))}
        />
      ))}
    </div>
  );
}

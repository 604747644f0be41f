import type { ReactNode } from 'react';
import { type Choice, Select } from '@/app/_ui/fields';
import { FACES } from '@/lib/core/dice/odds';
import { type BotName, MOST_PLAYERS, type Player, playerNamed } from '@/lib/golf/rules/setup';
import { PlayerList } from '../PlayerList';

const SEATS: Choice<BotName | null>[] = [
  [null, 'Person'],
  ['casual', 'Casual bot'],
  ['best', 'Best bot'],
];

/** Every way to leave out two of the six faces. */
const ACCURACIES = FACES.toReversed().flatMap((first) =>
  FACES.toReversed()
    .filter((second) => second < first)
    .map((second): Choice<readonly number[]> => {
      const numbers = FACES.filter((face) => face !== first && face !== second);
      return [numbers, `Passes on ${numbers.join(' ')}`];
    }),
);

export function PlayersField({
  players,
  inPairs,
  onChange,
}: {
  players: readonly Player[];
  inPairs: boolean;
  onChange: (players: readonly Player[]) => void;
}): ReactNode {
  return (
    <PlayerList
      players={players}
      least={1}
      most={MOST_PLAYERS}
      newPlayer={(name, isBot) => playerNamed(name, isBot ? 'casual' : null)}
      headingOf={(seat) => (inPairs && seat % 2 === 0 ? `Side ${seat / 2 + 1}` : null)}
      note="Each player picks the four faces of the die that pass an accuracy check."
      onChange={onChange}
    >
      {(player, number, change) => (
        <>
          <Select
            label={`Who is player ${number}`}
            hideLabel
            value={player.bot}
            choices={SEATS}
            onChange={(bot) => change({ bot })}
          />
          <Select
            label={`Accuracy numbers of player ${number}`}
            hideLabel
            value={player.accuracy}
            choices={ACCURACIES}
            onChange={(accuracy) => change({ accuracy })}
          />
        </>
      )}
    </PlayerList>
  );
}

import { Bot, UserPlus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Section } from '@/app/_ui/Bench';
import { Button } from '@/app/_ui/Button';
import { type Choice, Select, TextField } from '@/app/_ui/fields';
import { FACES } from '@/lib/dice/odds';
import { type BotName, MOST_PLAYERS, type Player, playerNamed } from '@/lib/golf/setup';
import { SeatDot } from '../parts';
import styles from '../play.module.css';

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
  const add = (word: string, bot: BotName | null): void =>
    onChange([...players, playerNamed(`${word} ${players.length + 1}`, bot)]);
  const isFull = players.length >= MOST_PLAYERS;
  return (
    <Section title="Players">
      {[...players.entries()].map(([seat, player]) => {
        const change = (fields: Partial<Player>): void => onChange(players.with(seat, { ...player, ...fields }));
        return (
          <div key={seat} className="stack">
            {inPairs && seat % 2 === 0 && <span className="muted">Side {seat / 2 + 1}</span>}
            <div className="row">
              <SeatDot seat={seat} />
              <div className={`row wrap grow ${styles.seat}`}>
                <TextField
                  label={`Name of player ${seat + 1}`}
                  hideLabel
                  value={player.name}
                  onChange={(name) => change({ name })}
                />
                <Select
                  label={`Who is player ${seat + 1}`}
                  hideLabel
                  value={player.bot}
                  choices={SEATS}
                  onChange={(bot) => change({ bot })}
                />
                <Select
                  label={`Accuracy numbers of player ${seat + 1}`}
                  hideLabel
                  value={player.accuracy}
                  choices={ACCURACIES}
                  onChange={(accuracy) => change({ accuracy })}
                />
              </div>
              <Button
                icon={X}
                label={`Remove player ${seat + 1}`}
                disabled={players.length === 1}
                onClick={() => onChange(players.toSpliced(seat, 1))}
              />
            </div>
          </div>
        );
      })}
      <p className="muted">Each player picks the four faces of the die that pass an accuracy check.</p>
      <div className="row">
        <Button icon={UserPlus} disabled={isFull} onClick={() => add('Player', null)}>
          Add a player
        </Button>
        <Button icon={Bot} disabled={isFull} onClick={() => add('Bot', 'casual')}>
          Add a bot
        </Button>
      </div>
    </Section>
  );
}

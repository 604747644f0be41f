import { Bot, UserPlus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Section } from '@/app/_ui/Bench';
import { Button } from '@/app/_ui/Button';
import { Select, TextField } from '@/app/_ui/fields';
import { SKILL_CHOICES } from '@/app/_ui/skills';
import type { Board } from '@/lib/darts/board';
import { findBoardProblems } from '@/lib/darts/file';
import { DARTS_PLAYERS, FINISH, START, type Thrower } from '@/lib/darts/game';
import type { DartsRecord } from '@/lib/darts/saved-game';
import { USUAL_SCATTER_MM } from '@/lib/darts/throwing';
import { SeatDot, SeedField, SetupForm } from '../parts';
import styles from '../play.module.css';

const throwerFor = (seat: number, isBot: boolean): Thrower => ({
  name: `${isBot ? 'Bot' : 'Player'} ${seat + 1}`,
  scatterMm: USUAL_SCATTER_MM,
  isBot,
});

const FOR_TWO = `Two players count down from ${START}, and the first to have ${FINISH} or less wins.`;
const FOR_MORE = `Everyone counts down from ${START}. Going below 0, or having the most left after a round, puts you out.`;

export function DartsSetup({
  board,
  previous,
  onStart,
}: {
  board: Board;
  previous: DartsRecord | null;
  onStart: (record: DartsRecord) => void;
}): ReactNode {
  const [players, setPlayers] = useState(previous?.setup.players ?? [throwerFor(0, false), throwerFor(1, false)]);
  const [dice, setDice] = useState(previous?.dice ?? { real: false, seed: '' });
  const add = (isBot: boolean) => (): void => setPlayers([...players, throwerFor(players.length, isBot)]);
  const isFull = players.length >= DARTS_PLAYERS.most;
  const start = (): void => {
    const named = players.map((player, seat) => ({
      ...player,
      name: player.name.trim() || throwerFor(seat, player.isBot).name,
    }));
    onStart({ kind: 'darts-game', design: board, setup: { players: named }, dice, answers: [] });
  };
  return (
    <SetupForm
      title="A game of darts"
      refusal={findBoardProblems(board).find(({ code }) => code === 'no-score')?.message ?? null}
      onStart={start}
    >
      <p className="muted">
        {players.length > 2 ? FOR_MORE : FOR_TWO} A throw scores the die’s face times the sum of the areas it touches.
      </p>
      <Section title="Players">
        {[...players.entries()].map(([seat, player]) => {
          const change = (fields: Partial<Thrower>): void => setPlayers(players.with(seat, { ...player, ...fields }));
          return (
            <div key={seat} className="row">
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
                  value={player.isBot}
                  choices={[
                    [false, 'Person'],
                    [true, 'Bot'],
                  ]}
                  onChange={(isBot) => change({ isBot })}
                />
                {(player.isBot || !dice.real) && (
                  <Select
                    label={`Skill of player ${seat + 1}`}
                    hideLabel
                    value={player.scatterMm}
                    choices={SKILL_CHOICES}
                    onChange={(scatterMm) => change({ scatterMm })}
                  />
                )}
              </div>
              <Button
                icon={X}
                label={`Remove player ${seat + 1}`}
                disabled={players.length <= DARTS_PLAYERS.least}
                onClick={() => setPlayers(players.toSpliced(seat, 1))}
              />
            </div>
          );
        })}
        <div className="row">
          <Button icon={UserPlus} disabled={isFull} onClick={add(false)}>
            Add a player
          </Button>
          <Button icon={Bot} disabled={isFull} onClick={add(true)}>
            Add a bot
          </Button>
        </div>
      </Section>
      <div className={styles.fields}>
        <Select
          label="Dice"
          value={dice.real}
          choices={[
            [false, 'Thrown on screen'],
            [true, 'A real board: just keep score'],
          ]}
          onChange={(real) => setDice({ ...dice, real })}
        />
        <SeedField dice={dice} onChange={setDice} />
      </div>
    </SetupForm>
  );
}

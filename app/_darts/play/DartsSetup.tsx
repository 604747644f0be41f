import { type ReactNode, useState } from 'react';
import { PlayerList, withNames } from '@/app/_play/PlayerList';
import { lastParty } from '@/app/_play/people';
import { DiceField, SeedField, SetupForm, type SetupProps } from '@/app/_play/SetupForm';
import type { PlayHistory } from '@/app/_store/play-history';
import { Folded } from '@/app/_ui/Folded';
import { type Choice, Select } from '@/app/_ui/fields';
import type { Board } from '@/lib/darts/board/board';
import { findBlockingProblems } from '@/lib/darts/board/problems';
import { DARTS_PLAYERS, FINISH, START, type Thrower } from '@/lib/darts/rules/game';
import type { DartsRecord } from '@/lib/darts/rules/saved-game';
import { USUAL_SCATTER_MM } from '@/lib/darts/rules/throwing';
import { SKILL_CHOICES } from '../skills';

export const whyUnplayable = (board: Board): string | null =>
  findBlockingProblems(board).find(({ code }) => code === 'no-score')?.message ?? null;

export const throwerNamed = (name: string, isBot = false): Thrower => ({ name, scatterMm: USUAL_SCATTER_MM, isBot });

const PLAYER_KINDS: Choice<boolean>[] = [
  [false, 'Person'],
  [true, 'Bot'],
];

const FOR_TWO = `Two players count down from ${START}, and the first to have ${FINISH} or less wins.`;
const FOR_MORE = `Everyone counts down from ${START}. Going below 0, or having the most left after a round, puts you out.`;

/** Seats the people of the last game, and as many more as a game needs. */
function firstPlayers(history: PlayHistory): readonly Thrower[] {
  const names = lastParty(history).slice(0, DARTS_PLAYERS.most);
  return withNames(
    Array.from({ length: Math.max(names.length, DARTS_PLAYERS.least) }, (_, seat) => throwerNamed(names[seat] ?? '')),
  );
}

export function DartsSetup({ design: board, previous, history, onStart }: SetupProps<DartsRecord>): ReactNode {
  const [players, setPlayers] = useState(() => previous?.setup.players ?? firstPlayers(history));
  const [dice, setDice] = useState(previous?.dice ?? { real: false, seed: '' });
  const start = (): void =>
    onStart({ kind: 'darts-game', design: board, setup: { players: withNames(players) }, dice, answers: [] });
  return (
    <SetupForm design={board} history={history} title="A game of darts" refusal={whyUnplayable(board)} onStart={start}>
      <p className="muted">
        {players.length > 2 ? FOR_MORE : FOR_TWO} A throw scores the die’s face times the sum of the areas it touches.
      </p>
      <PlayerList players={players} history={history} {...DARTS_PLAYERS} newPlayer={throwerNamed} onChange={setPlayers}>
        {(player, number, field) => (
          <>
            <Select label={`Who is player ${number}`} hideLabel choices={PLAYER_KINDS} {...field('isBot')} />
            {(player.isBot || !dice.real) && (
              <Select label={`Skill of player ${number}`} hideLabel choices={SKILL_CHOICES} {...field('scatterMm')} />
            )}
          </>
        )}
      </PlayerList>
      <DiceField onScreen="Thrown on screen" real="A real board: just keep score" dice={dice} onChange={setDice} />
      <Folded title="More options" isInUse={dice.seed !== ''}>
        <SeedField dice={dice} onChange={setDice} />
      </Folded>
    </SetupForm>
  );
}

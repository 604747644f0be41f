import type { ReactNode } from 'react';
import { PlayScreen, type SportPlay } from '@/app/_play/PlayScreen';
import { useWork } from '@/app/_store/use-work';
import type { Workspace } from '@/app/_store/workspace';
import { Refusal } from '@/lib/core/file/problem';
import type { Board } from '@/lib/darts/board/board';
import { answerDarts, startDarts } from '@/lib/darts/rules/game';
import { describeProgress } from '@/lib/darts/rules/narration';
import type { DartsRecord } from '@/lib/darts/rules/saved-game';
import { DartsGameScreen } from './DartsGameScreen';
import { DartsSetup, throwerNamed, whyUnplayable } from './DartsSetup';
import { WithLayout } from './WithLayout';

const DARTS_PLAY: SportPlay<DartsRecord> = {
  kind: 'darts-game',
  Setup: DartsSetup,
  Game: DartsGameScreen,
  describe: ({ design, setup, answers }) =>
    describeProgress(answers.reduce(answerDarts, startDarts(design, setup.players))),
  rematch: (design, previous) => (whyUnplayable(design) ? null : { ...previous, design, answers: [] }),
  playtestParameters: ['playtest'],
  playtest(design) {
    const refusal = whyUnplayable(design);
    if (refusal) throw new Refusal(refusal);
    const players = [throwerNamed('Designer'), throwerNamed('Bot', true)];
    return { kind: 'darts-game', design, setup: { players }, dice: { real: false, seed: '' }, answers: [] };
  },
};

export default function DartsPlay({ workspace }: { workspace: Workspace<Board> }): ReactNode {
  // Reading the saved game plays it again, which would cut the board's shapes if that had not been done yet.
  return (
    <WithLayout board={useWork(workspace)}>{() => <PlayScreen sport={DARTS_PLAY} workspace={workspace} />}</WithLayout>
  );
}

import type { ReactNode } from 'react';
import { PlayScreen, type SportPlay } from '@/app/_play/PlayScreen';
import type { Workspace } from '@/app/_store/workspace';
import type { Course } from '@/lib/golf/course/course';
import { answerGame, startGame } from '@/lib/golf/rules/game';
import { type PlaytestOptions, playtestOptionsOf, startPlaytest } from '@/lib/golf/rules/playtest';
import type { GolfRecord } from '@/lib/golf/rules/saved-game';
import { whyNotSetup } from '@/lib/golf/rules/setup';
import { setupLike } from './first-setup';
import { GolfGameScreen } from './GolfGameScreen';
import { GolfSetup } from './GolfSetup';
import { describeProgress } from './words';

const trialIn = (query: URLSearchParams): PlaytestOptions =>
  query.get('range')
    ? { competition: 'range', rangeSheet: Number(query.get('range')) - 1 }
    : { competition: 'stroke', holes: [Number(query.get('hole'))], from: 'lie' };

const GOLF_PLAY: SportPlay<GolfRecord> = {
  kind: 'golf-game',
  Setup: GolfSetup,
  Game: GolfGameScreen,
  describe: ({ design, setup, answers }) => describeProgress(answers.reduce(answerGame, startGame(design, setup))),
  rematch(course, previous) {
    const setup = setupLike(course, previous, previous.setup.holes);
    return whyNotSetup(course, setup) ? null : { ...previous, design: course, setup, answers: [] };
  },
  playtestParameters: ['hole', 'range'],
  playtest: (course, previous, query) =>
    startPlaytest(course, query ? trialIn(query) : playtestOptionsOf(previous as GolfRecord), previous),
};

export default function GolfPlay({ workspace }: { workspace: Workspace<Course> }): ReactNode {
  return <PlayScreen sport={GOLF_PLAY} workspace={workspace} />;
}

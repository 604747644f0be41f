import { GraduationCap } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { memo, type ReactNode } from 'react';
import { Ending } from '@/app/_play/Ending';
import { PlayOn } from '@/app/_play/PlayOn';
import { usePlay } from '@/app/_play/play-context';
import { pathTo } from '@/app/_shell/routes';
import { bundledId, STARTER_ID } from '@/app/_store/bundled';
import { Button } from '@/app/_ui/Button';
import { bestShotOf, describeBestShot } from '@/lib/golf/rules/ending';
import type { Game } from '@/lib/golf/rules/game';
import { sideName, sidesOf } from '@/lib/golf/rules/setup';
import { standingsOf } from '@/lib/golf/rules/standings';
import { isLesson, lessonAfter } from '@/lib/golf/teaching/school';
import { describeTotal } from './words';

/** It is memoized, as the screen renders for every frame of the camera's glide. */
export const GolfEnding = memo(function GolfEnding({
  game,
  resultKey,
}: {
  game: Game;
  resultKey: string | null;
}): ReactNode {
  const { setup } = game;
  const sides = sidesOf(setup);
  const finishers = standingsOf(game).map(({ side, place, total }) => ({
    seats: sides[side],
    name: sideName(setup, side),
    place,
    score: describeTotal(setup, total),
  }));
  const list = setup.players.flatMap(({ name }, seat) => {
    const best = bestShotOf(game, seat);
    return best ? { seat, name, text: describeBestShot(best) } : [];
  });
  return <Ending finishers={finishers} highlights={{ title: 'Best shots', list }} resultKey={resultKey} />;
});

/** A lesson leads on to the next, and the last one to a whole course. */
export function AfterTheGame({ game: { course, setup } }: { game: Game }): ReactNode {
  const router = useRouter();
  const { isPlaytest } = usePlay();
  const next = lessonAfter(course);
  return (
    <PlayOn players={setup.players.length}>
      {isLesson(course) && !isPlaytest && (
        <Button icon={GraduationCap} onClick={() => router.push(pathTo('play', next ? bundledId(next) : STARTER_ID))}>
          {next ? 'Next lesson' : 'Play a real course'}
        </Button>
      )}
    </PlayOn>
  );
}

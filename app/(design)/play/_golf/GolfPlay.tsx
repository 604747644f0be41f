import { useRouter, useSearchParams } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';
import { pathTo } from '@/app/_shell/routes';
import { type GameSlot, keepGame } from '@/app/_store/games';
import type { Workspace } from '@/app/_store/workspace';
import { notify } from '@/app/_ui/notices';
import type { Course } from '@/lib/golf/course/course';
import { rulesOf } from '@/lib/golf/rules/house-rules';
import { defaultSetup, type GameSetup, playerNamed, whyNotSetup } from '@/lib/golf/rules/setup';
import { useDesign } from '../../_frame/workspace-context';
import { useStoredGame } from '../use-stored-game';
import { GolfGame } from './GolfGame';
import { GolfSetup } from './GolfSetup';

function Slot({ workspace, slot }: { workspace: Workspace<Course>; slot: GameSlot }): ReactNode {
  const router = useRouter();
  const course = useDesign(workspace);
  const { record, previous, start, onProgress, onLeave } = useStoredGame('golf-game', slot);
  const isPlaytest = slot === 'playtest';
  if (record === undefined) return null;
  if (record === null) return <GolfSetup course={course} previous={previous} onStart={start} />;
  return (
    <GolfGame
      record={record}
      isPlaytest={isPlaytest}
      onProgress={onProgress}
      onLeave={isPlaytest ? () => router.push(pathTo('play', workspace.id)) : onLeave}
    />
  );
}

/** Puts a designer on the tee, then changes the address so that a reload goes on instead of starting over. */
function StartPlaytest({
  workspace,
  hole,
  range,
}: {
  workspace: Workspace<Course>;
  hole: string | null;
  range: string | null;
}): ReactNode {
  const router = useRouter();
  useEffect(() => {
    const { design, id } = workspace;
    const venue: Partial<GameSetup> = range
      ? { competition: 'range', rangeSheet: Number(range) - 1 }
      : { competition: 'stroke', holes: [Number(hole)] };
    const setup = { ...defaultSetup(design), players: [playerNamed(rulesOf(design), 'Designer')], ...venue };
    const refusal = whyNotSetup(design, setup);
    if (refusal) notify(refusal);
    else
      keepGame(workspace, 'playtest', {
        kind: 'golf-game',
        design,
        setup,
        dice: { real: false, seed: '' },
        answers: [],
      });
    router.replace(refusal ? pathTo('edit', id) : pathTo('play', id, { slot: 'playtest' }));
  }, [workspace, hole, range, router]);
  return null;
}

export default function GolfPlay({ workspace }: { workspace: Workspace<Course> }): ReactNode {
  const query = useSearchParams();
  const [hole, range] = [query.get('hole'), query.get('range')];
  const slot = query.get('slot') === 'playtest' ? 'playtest' : 'game';
  return hole || range ? (
    <StartPlaytest workspace={workspace} hole={hole} range={range} />
  ) : (
    <Slot key={slot} workspace={workspace} slot={slot} />
  );
}

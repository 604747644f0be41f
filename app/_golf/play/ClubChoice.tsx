import type { ReactNode } from 'react';
import { Controls, MainAction } from '@/app/_play/Prompt';
import { Button } from '@/app/_ui/Button';
import { useCommands } from '@/app/_ui/use-commands';
import { capitalize } from '@/lib/core/words';
import type { Declaration } from '@/lib/golf/analysis/solver/shot-graph';
import type { Answer } from '@/lib/golf/rules/answers';
import type { Club, ShotShape } from '@/lib/golf/rules/clubs';
import { rangeOfClub, whyNotClub } from '@/lib/golf/rules/lies';
import type { Shot } from '@/lib/golf/rules/shot';
import { describeDice } from '@/lib/golf/rules/wording';
import styles from './golf.module.css';
import type { Scene } from './scene';
import { suggestedAnswer } from './targets';

function describeSuggestion({ club, shape }: Declaration, hasShapes: boolean): string {
  if (club === 'putter') return shape === 'curved' ? 'Putt with a curve' : 'Putt straight';
  return hasShapes ? `Hit a ${shape} ${club}` : `Hit the ${club}`;
}

export function ClubChoice({ scene, give }: { scene: Scene; give: (answer: Answer) => void }): ReactNode {
  const { lie, lieRules, setup } = scene.shot as Shot;
  const { clubs, shapes } = lieRules;
  const hasShapes = shapes.length > 1;
  const suggested = suggestedAnswer(scene) as Declaration;
  const keyOf = (club: Club, shape: ShotShape): string =>
    String(clubs.indexOf(club) * shapes.length + shapes.indexOf(shape) + 1);
  const nameOf = (club: Club, shape: ShotShape): string => capitalize(hasShapes ? `${shape} ${club}` : club);
  const declare = (club: Club, shape: ShotShape) => (): void => give({ kind: 'declare', club, shape });
  useCommands({
    Clubs: clubs.flatMap((club) =>
      shapes.map((shape) => ({
        id: keyOf(club, shape),
        label: nameOf(club, shape),
        keys: [keyOf(club, shape)],
        run: declare(club, shape),
      })),
    ),
  });
  const about = (club: Club): ReactNode => {
    const { least, most } = rangeOfClub(setup.rules, club, lie);
    return (
      <span>
        <strong>{capitalize(club)}</strong>{' '}
        <small>
          {describeDice(setup.rules, club)}, {least}–{most}
        </small>
      </span>
    );
  };
  const choice = (club: Club, shape: ShotShape, children: ReactNode): ReactNode => (
    <Button key={shape} aria-label={nameOf(club, shape)} keys={keyOf(club, shape)} onClick={declare(club, shape)}>
      {children}
    </Button>
  );
  return (
    <>
      <Controls>
        <div className={styles.clubs} data-shapes={hasShapes}>
          {clubs.map((club) => (
            <div key={club}>
              {hasShapes && about(club)}
              {shapes.map((shape) => choice(club, shape, hasShapes ? capitalize(shape) : about(club)))}
            </div>
          ))}
        </div>
        <MainAction label={describeSuggestion(suggested, hasShapes)} run={() => give(suggested)} />
      </Controls>
      <p className="muted">
        {hasShapes && 'A curved shot bends once, which gives it many more places to land. '}
        {whyNotClub('wood', lie)}
      </p>
    </>
  );
}

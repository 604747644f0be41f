import type { ReactNode } from 'react';
import { Controls } from '@/app/_play/Prompt';
import styles from '@/app/_play/play.module.css';
import { Button } from '@/app/_ui/Button';
import { useCommands } from '@/app/_ui/use-commands';
import { capitalize } from '@/lib/core/words';
import type { Answer } from '@/lib/golf/rules/answers';
import { CLUBS, type Club, type ShotShape } from '@/lib/golf/rules/clubs';
import { rangeOfClub, whyNotClub } from '@/lib/golf/rules/lies';
import type { Shot } from '@/lib/golf/rules/shot';
import { describeDice } from '@/lib/golf/rules/wording';
import own from './golf.module.css';

export function ClubChoice({ shot, give }: { shot: Shot; give: (answer: Answer) => void }): ReactNode {
  const { lie, lieRules, setup } = shot;
  const { clubs, shapes } = lieRules;
  const hasShapes = shapes.length > 1;
  const keyOf = (club: Club, shape: ShotShape): string =>
    String(clubs.indexOf(club) * shapes.length + shapes.indexOf(shape) + 1);
  const declare = (club: Club, shape: ShotShape) => (): void => give({ kind: 'declare', club, shape });
  useCommands({
    Clubs: clubs.flatMap((club) =>
      shapes.map((shape) => ({
        id: keyOf(club, shape),
        label: `${capitalize(shape)} ${club}`,
        keys: [keyOf(club, shape)],
        run: declare(club, shape),
      })),
    ),
  });
  const reasons = new Set(CLUBS.flatMap((club) => whyNotClub(club, lie) ?? []));
  return (
    <>
      <Controls>
        <div className={own.clubs}>
          {clubs.map((club) => {
            const { least, most } = rangeOfClub(setup.rules, club, lie);
            return (
              <div key={club} className="row">
                <span className="grow">
                  {hasShapes && <strong>{capitalize(club)}</strong>}
                  <p className="muted">
                    {describeDice(setup.rules, club)} · {least}–{most}
                    <span className={styles.roomyOnly}> hexes</span>
                  </p>
                </span>
                {shapes.map((shape) => (
                  <Button
                    key={shape}
                    aria-label={`${capitalize(shape)} ${club}`}
                    keys={keyOf(club, shape)}
                    onClick={declare(club, shape)}
                  >
                    {capitalize(hasShapes ? shape : club)}
                  </Button>
                ))}
              </div>
            );
          })}
        </div>
      </Controls>
      <p className="muted">
        {hasShapes && 'A curved shot bends once, which gives it many more places to land. '}
        {[...reasons].join(' ')}
      </p>
    </>
  );
}

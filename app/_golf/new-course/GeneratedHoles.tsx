import { Dices, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/Button';
import { Alert, Working } from '@/app/_ui/status';
import { capitalize } from '@/lib/core/words';
import type { Course } from '@/lib/golf/course/course';
import { holesOf } from '@/lib/golf/course/holes-of-course';
import type { CourseRequest } from '@/lib/golf/generate/request';
import { summaryOf } from '@/lib/work/work';
import { SheetPicture } from '../SheetPicture';
import styles from './new-course.module.css';
import { useGenerator } from './use-generator';

export const freshSeed = (): string => String(1000 + Math.floor(Math.random() * 9000));

/** A picture has this many pixels for each column of hexes, up to the second figure. */
const PICTURE = { perColumn: 9, most: 760 };

function Landscapes({ course, request: { into } }: { course: Course; request: CourseRequest }): ReactNode {
  return (into ? [into.sheetIndex] : [...course.sheets.keys()]).map((index) => (
    <SheetPicture
      key={index}
      course={course}
      sheetIndex={index}
      size={Math.min(PICTURE.most, PICTURE.perColumn * course.sheets[index].cols)}
      isNumbered
    />
  ));
}

interface GeneratedHolesProps {
  request: CourseRequest;
  /** These are the words on the button that takes the result. */
  takeLabel: string;
  onTake: (course: Course) => void;
  onSeed: (seed: string) => void;
}

/** Shows what the generator makes of a request, from the first draft of the land on, and rerolls single holes. */
export function GeneratedHoles({ request, takeLabel, onTake, onSeed }: GeneratedHolesProps): ReactNode {
  const { latest, draft, isReady, holesDone, rerolling, failure, reroll } = useGenerator(request);
  const shown = draft ?? latest?.course;
  return (
    <>
      <div className={`row wrap ${styles.actions}`}>
        <Button look="primary" disabled={!isReady} onClick={() => latest && onTake(latest.course)}>
          {takeLabel}
        </Button>
        <Button icon={Dices} onClick={() => onSeed(freshSeed())}>
          Another one
        </Button>
        {holesDone !== null && (
          <Working text={`Designing holes: ${holesDone} of ${request.holes}`} share={holesDone / request.holes} />
        )}
      </div>
      {failure && <Alert>{failure}</Alert>}
      {shown && (
        <div className={`stack ${styles.preview}`} data-stale={!isReady && !draft && rerolling === null}>
          <p data-testid="preview-summary">
            <strong>{shown.name}</strong> · {draft ? 'The holes are being tuned.' : summaryOf(shown)}
          </p>
          <Landscapes course={shown} request={request} />
        </div>
      )}
      {latest && !draft && (
        <>
          <ul className={styles.sheets} aria-label="Holes">
            {holesOf(latest.course)
              .filter(({ number }) => latest.ideas.has(number))
              .map(({ number, hole }) => (
                <li key={number} className={styles.hole} data-testid={`hole-${number}`}>
                  <Button
                    icon={RefreshCw}
                    aria-label={`Reroll hole ${number}`}
                    title={`Reroll hole ${number}`}
                    // A disabled button would lose the keyboard's focus.
                    aria-disabled={!isReady}
                    onClick={() => reroll(number)}
                  >
                    {number}
                  </Button>
                  {rerolling === number ? (
                    <Working text="Trying other ideas" />
                  ) : (
                    <p>
                      <strong>{hole.name}</strong>, par {hole.par}
                      <br />
                      <span className="muted">{capitalize(latest.ideas.get(number) ?? '')}</span>
                    </p>
                  )}
                </li>
              ))}
          </ul>
          <p className="muted">
            A numbered button gives that hole another idea, and the others stay. The same seed and settings give the
            same holes.
          </p>
        </>
      )}
    </>
  );
}

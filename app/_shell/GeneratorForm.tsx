import { proxy } from 'comlink';
import { Dices, RefreshCw } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useState } from 'react';
import { LIMITS } from '@/lib/file/limits';
import { messageOf } from '@/lib/file/words';
import type { Generated } from '@/lib/generate/generate';
import { type CourseRequest, HOLE_PARS, whyImpossible } from '@/lib/generate/request';
import { THEME_NAMES } from '@/lib/generate/themes';
import { SHEET_FOR_PAPER } from '@/lib/print/golf/sheet-sizes';
import { paperForLocale } from '@/lib/print/paper';
import { Button } from '../_ui/Button';
import { choicesOf, PAPER_CHOICES } from '../_ui/choices';
import { NumberField, Select, TextField, Toggle } from '../_ui/fields';
import { MaybeStale } from '../_ui/figures';
import { openDesign } from './open-file';
import { SheetsPreview } from './SheetsPreview';
import styles from './shell.module.css';
import { useCoursesWorker } from './use-courses-worker';

/** Lets the user finish typing a number or a seed. */
const SETTLE_MS = 300;

const freshSeed = (): string => String(1000 + Math.floor(Math.random() * 9000));

export function GeneratorForm(): ReactNode {
  const router = useRouter();
  const worker = useCoursesWorker();
  const [paper, setPaper] = useState(() => paperForLocale(navigator.language));
  const [request, setRequest] = useState<CourseRequest>(() => ({
    seed: freshSeed(),
    holes: 3,
    par: 12,
    theme: 'parkland',
    size: SHEET_FOR_PAPER[paper],
    withRange: false,
  }));
  const [made, setMade] = useState<Generated | null>(null);
  const [holesDone, setHolesDone] = useState<number | null>(0);
  const [failure, setFailure] = useState<string | null>(null);
  const change = (fields: Partial<CourseRequest>): void => setRequest({ ...request, ...fields });

  useEffect(() => {
    const refusal = whyImpossible(request);
    setFailure(refusal);
    setHolesDone(refusal ? null : 0);
    if (refusal) return;
    const run = (): Promise<void> =>
      worker
        .call((api) =>
          api.generateCourse(
            request,
            proxy((done: number) => setHolesDone((before) => (before === null ? null : done))),
          ),
        )
        .then(setMade, (error: unknown) => setFailure(messageOf(error)))
        .finally(() => setHolesDone(null));
    const timer = setTimeout(run, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      worker.cancel();
    };
  }, [worker, request]);

  const reroll = (generated: Generated, number: number): void => {
    setHolesDone(request.holes - 1);
    setFailure(null);
    void worker
      .call((api) => api.rerollHole(generated, number))
      .then(setMade, (error: unknown) => setFailure(messageOf(error)))
      .finally(() => setHolesDone(null));
  };
  const isBusy = holesDone !== null;
  const ready = !isBusy && JSON.stringify(made?.request) === JSON.stringify(request) ? made : null;

  return (
    <>
      <div className={styles.fields}>
        <NumberField
          label="Holes"
          min={1}
          max={LIMITS.courseHoles}
          value={request.holes}
          onChange={(holes) => change({ holes, par: HOLE_PARS.usual * holes })}
        />
        <NumberField label="Total par" min={1} max={999} value={request.par} onChange={(par) => change({ par })} />
        <Select
          label="Theme"
          value={request.theme}
          choices={choicesOf(THEME_NAMES)}
          onChange={(theme) => change({ theme })}
        />
        <Select
          label="Paper"
          value={paper}
          choices={PAPER_CHOICES}
          onChange={(chosen) => {
            setPaper(chosen);
            change({ size: SHEET_FOR_PAPER[chosen] });
          }}
        />
        <TextField label="Seed" value={request.seed} onChange={(seed) => change({ seed })} />
        <Toggle label="Driving range" value={request.withRange} onChange={(withRange) => change({ withRange })} />
      </div>
      <div className="row wrap">
        <Button look="primary" disabled={!ready} onClick={() => ready && openDesign(router, ready.course)}>
          Use this course
        </Button>
        <Button icon={Dices} onClick={() => change({ seed: freshSeed() })}>
          Another one
        </Button>
        {isBusy && (
          <progress className="grow" aria-label="Holes designed" max={request.holes} value={holesDone || undefined} />
        )}
      </div>
      {failure && (
        <p className="warning" role="alert">
          {failure}
        </p>
      )}
      <div className={styles.preview}>
        <MaybeStale isStale={isBusy}>
          {made && (
            <SheetsPreview
              course={made.course}
              forHole={({ number, hole }) => (
                <Button
                  key={number}
                  look="quiet"
                  icon={RefreshCw}
                  aria-label={`Reroll hole ${number}`}
                  title={`Reroll hole ${number}, par ${hole.par}`}
                  disabled={!ready}
                  onClick={() => reroll(made, number)}
                >
                  {number}
                </Button>
              )}
            />
          )}
        </MaybeStale>
      </div>
    </>
  );
}

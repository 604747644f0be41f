import { Dices, RefreshCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { NewDesignActions } from '@/app/_shell/sport-screens';
import { Button } from '@/app/_ui/Button';
import { choicesOf, PAPER_CHOICES } from '@/app/_ui/choices';
import { Folded } from '@/app/_ui/Folded';
import { bindFields, NumberField, Select, TextField, Toggle } from '@/app/_ui/fields';
import { usePaper } from '@/app/_ui/printer-settings';
import { Alert, Working } from '@/app/_ui/status';
import { LIMITS } from '@/lib/core/file/limits';
import { capitalize } from '@/lib/core/words';
import { type CourseRequest, HOLE_PARS } from '@/lib/golf/generate/request';
import { THEME_NAMES } from '@/lib/golf/generate/themes';
import { presetOf } from '@/lib/golf/rules/presets';
import { RULEBOOK } from '@/lib/golf/rules/rulebook';
import { PresetChoice, RuleSwitches } from '../RulesFields';
import styles from './new-course.module.css';
import { forgetRequest, recallRequest } from './remembered-request';
import { SheetsPreview } from './SheetsPreview';
import { useGenerator } from './use-generator';

const freshSeed = (): string => String(1000 + Math.floor(Math.random() * 9000));

export function GeneratorForm({ openNewDesign }: NewDesignActions): ReactNode {
  const [paper, setPaper] = usePaper();
  const [request, setRequest] = useState<CourseRequest>(() => ({
    seed: freshSeed(),
    holes: 3,
    par: 12,
    theme: 'parkland',
    withRange: false,
    rules: RULEBOOK,
    ...recallRequest(),
    paper,
  }));
  const { latest, isReady, holesDone, rerolling, failure, reroll } = useGenerator(request);
  const change = (fields: Partial<CourseRequest>): void => setRequest({ ...request, ...fields });
  const field = bindFields(request, setRequest);
  const use = (): void => {
    forgetRequest();
    if (latest) openNewDesign(latest.course);
  };

  return (
    <>
      <div className={`fields ${styles.settings}`}>
        <NumberField
          label="Holes"
          isLive
          min={1}
          max={LIMITS.courseHoles}
          value={request.holes}
          onChange={(holes) => change({ holes, par: HOLE_PARS.usual * holes })}
        />
        <NumberField label="Total par" isLive min={1} max={999} {...field('par')} />
        <Select label="Theme" choices={choicesOf(THEME_NAMES)} {...field('theme')} />
        <Select
          label="Paper"
          value={paper}
          choices={PAPER_CHOICES}
          onChange={(chosen) => {
            setPaper(chosen);
            change({ paper: chosen });
          }}
        />
        <TextField label="Seed" {...field('seed')} />
        <Toggle label="Driving range" {...field('withRange')} />
      </div>
      <Folded title={`Rules: ${presetOf(request.rules)?.name ?? 'your own'}`}>
        <PresetChoice rules={request.rules} onChange={(rules) => change({ rules })} />
        <RuleSwitches rules={request.rules} onChange={(rules) => change({ rules })} />
      </Folded>
      <div className={`row wrap ${styles.actions}`}>
        <Button look="primary" disabled={!isReady} onClick={use}>
          Use this course
        </Button>
        <Button icon={Dices} onClick={() => change({ seed: freshSeed() })}>
          Another one
        </Button>
        {holesDone !== null && (
          <Working text={`Designing holes: ${holesDone} of ${request.holes}`} share={holesDone / request.holes} />
        )}
      </div>
      {failure && <Alert>{failure}</Alert>}
      {latest && (
        <div className={`stack ${styles.preview}`} data-stale={!isReady && rerolling === null}>
          <SheetsPreview
            course={latest.course}
            forHole={({ number, hole }) => (
              <div key={number} className={styles.hole} data-testid={`hole-${number}`}>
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
                    <span className="muted">{capitalize(latest.ideas[number - 1])}</span>
                  </p>
                )}
              </div>
            )}
          />
          <p className="muted">
            A numbered button gives that hole another idea, and the others stay. The same seed and settings give the
            same course.
          </p>
        </div>
      )}
    </>
  );
}

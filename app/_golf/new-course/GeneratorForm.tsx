import { type ReactNode, useState } from 'react';
import type { NewDesignActions } from '@/app/_shell/sport-screens';
import { choicesOf, PAPER_CHOICES } from '@/app/_ui/choices';
import { Folded } from '@/app/_ui/Folded';
import { bindFields, NumberField, Select, TextField, Toggle } from '@/app/_ui/fields';
import { usePaper } from '@/app/_ui/printer-settings';
import { LIMITS } from '@/lib/core/file/limits';
import type { Course } from '@/lib/golf/course/course';
import { type CourseRequest, HOLE_PARS } from '@/lib/golf/generate/request';
import { THEME_NAMES } from '@/lib/golf/generate/themes';
import { presetOf } from '@/lib/golf/rules/presets';
import { RULEBOOK } from '@/lib/golf/rules/rulebook';
import { PresetChoice, RuleSwitches } from '../RulesFields';
import { freshSeed, GeneratedHoles } from './GeneratedHoles';
import styles from './new-course.module.css';
import { forgetRequest, recallRequest } from './remembered-request';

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
  const change = (fields: Partial<CourseRequest>): void => setRequest({ ...request, ...fields });
  const field = bindFields(request, setRequest);
  const take = (course: Course): void => {
    forgetRequest();
    openNewDesign(course);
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
      <GeneratedHoles request={request} takeLabel="Use this course" onTake={take} onSeed={(seed) => change({ seed })} />
    </>
  );
}

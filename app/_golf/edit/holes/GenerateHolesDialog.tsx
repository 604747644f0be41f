import { type ReactNode, useMemo, useState } from 'react';
import { choicesOf } from '@/app/_ui/choices';
import { Dialog } from '@/app/_ui/Dialog';
import { bindFields, NumberField, Select, TextField } from '@/app/_ui/fields';
import { notify } from '@/app/_ui/notices';
import { usePaper } from '@/app/_ui/printer-settings';
import { hexCountOf } from '@/lib/core/hex/grid';
import { clamp } from '@/lib/core/numbers';
import { count } from '@/lib/core/words';
import type { Course } from '@/lib/golf/course/course';
import { type CourseRequest, HEXES_PER_HOLE, HOLE_PARS, holesKeptOn, mostHolesFor } from '@/lib/golf/generate/request';
import { THEME_NAMES } from '@/lib/golf/generate/themes';
import { rulesOf } from '@/lib/golf/rules/house-rules';
import { freshSeed, GeneratedHoles } from '../../new-course/GeneratedHoles';
import styles from '../../new-course/new-course.module.css';
import { useCourse, useEditor, useEditorState } from '../context';

/** Lets the generator lay holes into the sheet as the designer has painted it. */
export function GenerateHolesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const editor = useEditor();
  const [course, sheetIndex, [paper]] = [useCourse(), useEditorState('sheetIndex'), usePaper()];
  const sheet = course.sheets[sheetIndex];
  const most = mostHolesFor({ course, sheetIndex });
  const [settings, setSettings] = useState<Pick<CourseRequest, 'holes' | 'par' | 'theme' | 'seed'>>(() => {
    const holes = clamp(Math.floor(hexCountOf(sheet) / HEXES_PER_HOLE) - holesKeptOn(sheet), 1, most);
    const theme = course.theme === 'links' ? 'links' : 'parkland';
    return { holes, par: HOLE_PARS.usual * holes, theme, seed: freshSeed() };
  });
  const request = useMemo(
    () => ({ ...settings, paper, withRange: false, rules: rulesOf(course), into: { course, sheetIndex } }),
    [settings, paper, course, sheetIndex],
  );
  const field = bindFields(settings, setSettings);
  const take = ({ sheets }: Course): void => {
    onClose();
    editor.editSheet('Generate holes', () => sheets[sheetIndex]);
    notify(`The sheet has ${count(settings.holes, 'new hole')}. Undo takes that back.`);
  };
  return (
    <Dialog title="Generate holes on this sheet" wide hasInput onClose={onClose}>
      <p className="muted">
        Your water, boundaries, drawings and holes stay as they are. Woods and sand are cleared where a fairway needs
        the room.
      </p>
      <div className={`fields ${styles.settings}`}>
        <NumberField
          label="Holes"
          isLive
          min={1}
          max={most}
          value={settings.holes}
          onChange={(holes) => setSettings({ ...settings, holes, par: HOLE_PARS.usual * holes })}
        />
        <NumberField label="Total par" isLive min={1} max={999} {...field('par')} />
        <Select label="Kind of holes" choices={choicesOf(THEME_NAMES)} {...field('theme')} />
        <TextField label="Seed" {...field('seed')} />
      </div>
      <GeneratedHoles
        request={request}
        takeLabel="Add these holes"
        onTake={take}
        onSeed={(seed) => setSettings({ ...settings, seed })}
      />
    </Dialog>
  );
}

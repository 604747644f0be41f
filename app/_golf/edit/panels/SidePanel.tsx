import { Dices, Lasso, MousePointer2, Route } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { FirstHint } from '@/app/_editor/FirstHint';
import { AboutFields } from '@/app/_shell/AboutFields';
import { CommandButton } from '@/app/_ui/Button';
import { choicesOf } from '@/app/_ui/choices';
import type { Command } from '@/app/_ui/commands';
import { Findings } from '@/app/_ui/Findings';
import { Segments, TextField } from '@/app/_ui/fields';
import { Section } from '@/app/_ui/ScreenLayout';
import { parseHexName } from '@/lib/core/hex/names';
import { onlyDefined } from '@/lib/core/objects';
import { firstHoleNumber, type Owner } from '@/lib/golf/course/course';
import { type DesignProblem, findDesignProblems } from '@/lib/golf/course/design-problems';
import { useCourse, useEditor, useEditorField, useEditorState, useSheet } from '../context';
import styles from '../editor.module.css';
import { HolesPanel } from '../holes/HolesPanel';
import { LookPanel } from '../look/LookPanel';
import { fitCommand, mendCommand } from '../pages/commands';
import { PagesPanel } from '../pages/PagesPanel';
import { overlayChoice } from '../report/overlay-choice';
import { ReportPanel } from '../report/ReportPanel';
import { useLiveAnalysis } from '../report/use-analysis-cache';
import { PANELS, type ToolId } from '../state';
import { RangePanel } from './RangePanel';
import { RulesPanel } from './RulesPanel';

const MENDING_TOOLS: Partial<Record<string, ToolId>> = {
  'no-holes': 'fairway',
  'no-tee': 'tee',
  'no-cup': 'cup',
  'no-zone': 'zone',
};

function Problems(): ReactNode {
  const editor = useEditor();
  const course = useCourse();
  const problems = useMemo(() => findDesignProblems(course), [course]);
  const ownerIn = ({ sheetIndex, hole, path }: DesignProblem): Owner | undefined => {
    if (hole !== undefined) return hole - firstHoleNumber(course, sheetIndex);
    return path.endsWith('range') ? 'range' : undefined;
  };
  const box = useRef<HTMLDivElement>(null);
  const mendOf = (problem: DesignProblem): Command | null => {
    if (problem.code !== 'off-page') return null;
    const mend = mendCommand(editor, problem.sheetIndex, ownerIn(problem) as Owner);
    // The button goes with its problem, and would take the focus along.
    const run = (): void => {
      box.current?.focus();
      mend.run();
    };
    return { ...mend, run };
  };
  const show = (problem: DesignProblem): void => {
    const { sheetIndex, hex, code } = problem;
    editor.showSheet(sheetIndex);
    editor.set(onlyDefined({ owner: ownerIn(problem), tool: MENDING_TOOLS[code] }));
    const place = parseHexName(hex ?? '');
    editor.pointAt(place === null ? [] : [place]);
  };
  const isOffPages = problems.filter(({ code }) => code === 'off-page').length > 1;
  // The report has its own verdict, which may be sterner, and the look needs the room.
  if (['report', 'look'].includes(useEditorState('panel')) && problems.length === 0) return null;
  return (
    <div ref={box} tabIndex={-1} className={styles.problems}>
      <Section title="Problems" actions={isOffPages && <CommandButton command={fitCommand(editor)} withText />}>
        <Findings items={problems} none="None. The course is ready to play." onPick={show} mendOf={mendOf} />
      </Section>
    </div>
  );
}

function SheetName(): ReactNode {
  const editor = useEditor();
  const rename = (name: string): void =>
    editor.editSheet('Rename the sheet', (sheet) => ({ ...sheet, name }), 'sheet name');
  return (
    <TextField
      label="Name of this sheet"
      placeholder="Such as “The front three”"
      value={useSheet().name}
      onChange={rename}
    />
  );
}

export function SidePanel(): ReactNode {
  const editor = useEditor();
  const panel = useEditorState('panel');
  useLiveAnalysis();
  const showsPlaytests = useSearchParams().get('show') === 'playtests';
  useEffect(() => {
    if (!showsPlaytests) return;
    editor.set({ panel: 'report' });
    overlayChoice.setState({ name: 'testers' });
  }, [editor, showsPlaytests]);
  return (
    <>
      <Segments label="Panel" hideLabel choices={choicesOf(PANELS)} {...useEditorField('panel')} />
      {panel === 'holes' && (
        <>
          <FirstHint name="course">
            <li>
              <Route size={15} aria-hidden /> <strong>Draw a hole</strong> <kbd>F</kbd> from tee to green.
            </li>
            <li>
              <Lasso size={15} aria-hidden /> <strong>Draw a patch</strong> <kbd>O</kbd> of sand, trees or water.
            </li>
            <li>
              <MousePointer2 size={15} aria-hidden /> <strong>Select</strong> <kbd>V</kbd> either, and drag its handles.
            </li>
            <li>
              <Dices size={15} aria-hidden /> <strong>Playtest</strong> <kbd>P</kbd> it. Changes are saved.
            </li>
          </FirstHint>
          <PagesPanel />
          <HolesPanel />
          <RangePanel />
        </>
      )}
      {panel === 'report' && <ReportPanel />}
      {panel === 'rules' && <RulesPanel />}
      {panel === 'look' && <LookPanel />}
      {panel === 'about' && (
        <>
          <AboutFields workspace={editor.workspace} />
          <SheetName />
        </>
      )}
      <Problems />
    </>
  );
}

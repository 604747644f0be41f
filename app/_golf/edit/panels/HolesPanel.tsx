import { ArrowDown, ArrowUp, MapPinOff, Plus, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { toolCommand } from '@/app/_editor/ToolRail';
import { Button, CommandButton } from '@/app/_ui/Button';
import { NumberField, TextField } from '@/app/_ui/fields';
import { Card, Section } from '@/app/_ui/ScreenLayout';
import { LIMITS } from '@/lib/core/file/limits';
import { firstHoleNumber, type Hole } from '@/lib/golf/course/course';
import { addHole, removeHole, reorderHole, roomForHoles, updateHole } from '@/lib/golf/edit/holes';
import { playtestCommand } from '../commands';
import { useCourse, useEditor, useEditorState, useSheet } from '../context';
import styles from '../editor.module.css';
import { ParAtAGlance } from '../report/ParAtAGlance';
import { useCurrentHole } from '../report/use-analysis-cache';
import { TOOLS } from '../tools';
import { TipField } from './TipField';

function HoleActions({ hole, index, isLast }: { hole: Hole; index: number; isLast: boolean }): ReactNode {
  const editor = useEditor();
  const router = useRouter();
  const reorder = (to: number): void => {
    editor.editSheet('Reorder holes', (sheet) => reorderHole(sheet, index, to));
    editor.set({ owner: to });
  };
  return (
    <div className="row">
      <CommandButton command={playtestCommand(editor, router)} withText />
      <span className="grow" />
      {hole.marker !== null && (
        <Button
          icon={MapPinOff}
          label="Place the marker automatically"
          onClick={() => editor.editSheet('Reset the marker', (sheet) => updateHole(sheet, index, { marker: null }))}
        />
      )}
      <Button icon={ArrowUp} label="Play this hole earlier" disabled={index === 0} onClick={() => reorder(index - 1)} />
      <Button icon={ArrowDown} label="Play this hole later" disabled={isLast} onClick={() => reorder(index + 1)} />
      <Button
        icon={Trash2}
        label="Remove this hole"
        onClick={() => editor.editSheet('Remove a hole', (sheet) => removeHole(sheet, index))}
      />
    </div>
  );
}

export function HolesPanel(): ReactNode {
  const editor = useEditor();
  const [course, { holes }, sheetIndex, owner] = [
    useCourse(),
    useSheet(),
    useEditorState('sheetIndex'),
    useEditorState('owner'),
  ];
  const current = useCurrentHole();
  const first = firstHoleNumber(course, sheetIndex);
  const add = (): void => {
    editor.editSheet('Add a hole', addHole);
    editor.set({ owner: holes.length });
    toolCommand(editor, TOOLS.fairway).run();
  };
  const isFull = !course.sheets[sheetIndex] || roomForHoles(course, sheetIndex) < 1;
  return (
    <Section
      title="Holes"
      actions={
        <Button icon={Plus} disabled={isFull} onClick={add}>
          Add a hole
        </Button>
      }
    >
      <ol className="stack">
        {[...holes.entries()].map(([index, hole]) => {
          const number = first + index;
          const change = (what: string, fields: Partial<Hole>): void =>
            editor.editSheet(`Change the ${what}`, (sheet) => updateHole(sheet, index, fields), `${what} ${index}`);
          return (
            <Card key={number} current={owner === index}>
              <div className={styles.hole} onFocusCapture={() => editor.set({ owner: index })}>
                <Button
                  look={owner === index ? 'primary' : 'plain'}
                  aria-label={`Work on hole ${number}`}
                  onClick={() => editor.set({ owner: index })}
                >
                  {number}
                </Button>
                <TextField
                  label={`Name of hole ${number}`}
                  hideLabel
                  placeholder="Name"
                  value={hole.name}
                  onChange={(name) => change('name', { name })}
                />
                <span className="muted" aria-hidden>
                  Par
                </span>
                <NumberField
                  label={`Par of hole ${number}`}
                  hideLabel
                  min={1}
                  max={LIMITS.par}
                  value={hole.par}
                  onChange={(par) => change('par', { par })}
                />
              </div>
              {owner === index && current && <ParAtAGlance hole={current} />}
              {owner === index && current && <TipField placed={current} />}
              {owner === index && <HoleActions hole={hole} index={index} isLast={index === holes.length - 1} />}
            </Card>
          );
        })}
      </ol>
    </Section>
  );
}

import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { CommandButtons } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';
import { type Choice, Select } from '@/app/_ui/fields';
import { Strip } from '@/app/_ui/ScreenLayout';
import { DIFFICULTIES, type Difficulty } from '@/lib/golf/course/terrain';
import { viewCommands } from './commands';
import { useCourse, useEditor, useEditorField } from './context';
import { describeHex } from './describe-hex';

const LENSES: Choice<Difficulty | null>[] = [
  [null, 'As drawn'],
  ...DIFFICULTIES.map((each): Choice<Difficulty> => [each, `As ${each} reads it`]),
];

function HexReadout(): ReactNode {
  const editor = useEditor();
  // The readout rests during a stroke, so that a step has no text to lay out.
  const isPainting = useStore(editor.workspace.store, ({ preview }) => preview !== null);
  const hex = useStore(editor.runner.pointer, () => (isPainting ? null : editor.hexUnderPointer));
  const state = useStore(editor.store);
  const course = useCourse();
  return (
    <span className="grow muted ellipsis" style={{ contain: 'inline-size', flexShrink: 1 }} data-testid="readout">
      {(hex !== null && describeHex(course, state, hex)) || editor.tool.hint}
    </span>
  );
}

export function StatusStrip({ history }: { history: readonly Command[] }): ReactNode {
  const editor = useEditor();
  return (
    <Strip>
      <div className="row">
        <CommandButtons commands={history} />
      </div>
      <HexReadout />
      <div className="row">
        <CommandButtons commands={viewCommands(editor)} />
      </div>
      <Select label="Show the map" hideLabel choices={LENSES} {...useEditorField('lens')} />
    </Strip>
  );
}

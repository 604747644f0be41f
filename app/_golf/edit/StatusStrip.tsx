import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { CommandButtons } from '@/app/_ui/Button';
import { choicesOf } from '@/app/_ui/choices';
import type { Command } from '@/app/_ui/commands';
import { Select } from '@/app/_ui/fields';
import { Strip } from '@/app/_ui/ScreenLayout';
import { DIFFICULTIES } from '@/lib/golf/course/terrain';
import { viewCommands } from './commands';
import { useCourse, useEditor, useEditorField } from './context';
import { describeHex } from './describe-hex';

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
      <Select
        label="Difficulty of the map"
        hideLabel
        choices={choicesOf(DIFFICULTIES)}
        {...useEditorField('difficulty')}
      />
    </Strip>
  );
}

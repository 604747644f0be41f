import { FileUp } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { pickFile } from '@/app/_store/files';
import { useWork } from '@/app/_store/use-work';
import { Button, CommandButton } from '@/app/_ui/Button';
import { JobButton } from '@/app/_ui/JobButton';
import { Section } from '@/app/_ui/ScreenLayout';
import { drawnAreasOf, ownNameOf } from '@/lib/darts/board/board';
import { shownColorOf } from '@/lib/darts/drawing/colors';
import { toggled } from '@/lib/darts/edit/areas';
import { ArtworkFields } from './ArtworkFields';
import { BoardFields } from './BoardFields';
import styles from './board.module.css';
import { selectAllCommand } from './commands';
import { useEditor, useEditorState } from './context';
import { addDrawing } from './pictures';
import { SelectionFields } from './SelectionFields';

function ShapeList(): ReactNode {
  const editor = useEditor();
  const board = useWork(editor.workspace);
  const selection = useEditorState('selection');
  const choose = (area: number, { shiftKey, ctrlKey, metaKey }: MouseEvent): void => {
    if (editor.state.tool !== 'points') editor.takeTool('select');
    editor.set({ selection: shiftKey || ctrlKey || metaKey ? toggled(selection, area) : [area] });
  };
  return (
    <ol className={styles.shapes}>
      {[...drawnAreasOf(board).entries()].reverse().map(([area, { score }]) => (
        <li key={area}>
          <Button look="quiet" aria-pressed={selection.includes(area)} onClick={(event) => choose(area, event)}>
            <span className={styles.swatch} style={{ background: shownColorOf(board, { area }) }} />
            <span className="grow">{ownNameOf(board, { area }) || `Area ${area + 1}`}</span>
            <strong>{score}</strong>
          </Button>
        </li>
      ))}
    </ol>
  );
}

/** `problems` stand high up, as they come and go with every shape that is moved. */
export function ShapesPanel({ problems }: { problems: ReactNode }): ReactNode {
  const editor = useEditor();
  const hasShapes = drawnAreasOf(useWork(editor.workspace)).length > 0;
  const chooseDrawing = async (): Promise<void> => {
    const file = await pickFile({ extensions: ['.svg'], mimeTypes: ['image/svg+xml'] });
    if (file) addDrawing(editor, file);
  };
  return (
    <>
      <SelectionFields />
      {problems}
      <Section
        title="Shapes, from the top"
        actions={hasShapes && <CommandButton command={selectAllCommand(editor)} withText look="quiet" />}
      >
        {hasShapes ? (
          <ShapeList />
        ) : (
          <p className="muted">Take a tool, and draw on the board. Each shape is an area with a score.</p>
        )}
        <JobButton icon={FileUp} run={chooseDrawing}>
          Add the shapes of an SVG drawing
        </JobButton>
      </Section>
      <ArtworkFields />
      <BoardFields workspace={editor.workspace} />
    </>
  );
}

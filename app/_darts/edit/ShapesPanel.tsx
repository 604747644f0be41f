import { FileUp } from 'lucide-react';
import { type MouseEvent, memo, type ReactNode } from 'react';
import { pickFile } from '@/app/_store/files';
import { useWork } from '@/app/_store/use-work';
import { Button, CommandButton } from '@/app/_ui/Button';
import { Gradually } from '@/app/_ui/Gradually';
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

interface ShapeRowProps {
  area: number;
  name: string;
  color: string;
  score: number;
  isSelected: boolean;
}

const ShapeRow = memo(function ShapeRow({ area, name, color, score, isSelected }: ShapeRowProps): ReactNode {
  const editor = useEditor();
  const choose = ({ shiftKey, ctrlKey, metaKey }: MouseEvent): void => {
    if (editor.state.tool !== 'points') editor.takeTool('select');
    editor.set({ selection: shiftKey || ctrlKey || metaKey ? toggled(editor.state.selection, area) : [area] });
  };
  return (
    <li>
      <Button look="quiet" aria-pressed={isSelected} onClick={choose}>
        <span className={styles.swatch} style={{ background: color }} />
        <span className="grow">{name}</span>
        <strong>{score}</strong>
      </Button>
    </li>
  );
});

const ROWS_A_FRAME = 100;

function ShapeList(): ReactNode {
  const board = useWork(useEditor().workspace);
  const selection = useEditorState('selection');
  return (
    <ol className={styles.shapes}>
      <Gradually step={ROWS_A_FRAME}>
        {[...drawnAreasOf(board).entries()].reverse().map(([area, { score }]) => (
          <ShapeRow
            key={area}
            area={area}
            name={ownNameOf(board, { area }) || `Area ${area + 1}`}
            color={shownColorOf(board, { area })}
            score={score}
            isSelected={selection.includes(area)}
          />
        ))}
      </Gradually>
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

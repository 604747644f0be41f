import { Eraser, Flower } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { usePreview } from '@/app/_shell/workspace-context';
import { Button, CommandButtons } from '@/app/_ui/Button';
import { ColorField, NumberField, TextField } from '@/app/_ui/fields';
import { Section } from '@/app/_ui/ScreenLayout';
import type { Bounds } from '@/app/_ui/typed-number';
import { LIMITS } from '@/lib/core/file/limits';
import { type Move, shifting } from '@/lib/core/geometry/moves';
import { middleOf } from '@/lib/core/geometry/plane';
import { toTenths } from '@/lib/core/numbers';
import { count } from '@/lib/core/words';
import { type Board, drawnAreasOf, MOST_SCORE } from '@/lib/darts/board/board';
import { shownColorOf } from '@/lib/darts/drawing/colors';
import { type AreaIndexes, boxOfAreas, moveAreas, repeatAreas, stretchingTo, updateArea } from '@/lib/darts/edit/areas';
import { setColor, setScore } from '@/lib/darts/edit/scores';
import styles from './board.module.css';
import { shapeCommands } from './commands';
import { useEditor } from './context';
import { addedTo } from './state';
import { LEAST_SIDE_MM } from './tools/frame';

const REPEATS = { least: 2, usual: 6, most: 36 };

function PlaceFields({ board, selection }: { board: Board; selection: AreaIndexes }): ReactNode {
  const editor = useEditor();
  const box = boxOfAreas(board, selection);
  const { x, y } = middleOf(box);
  const [far, long] = [
    { min: -LIMITS.radiusMm, max: LIMITS.radiusMm },
    { min: LEAST_SIDE_MM, max: 2 * LIMITS.radiusMm },
  ];
  const fields: readonly (readonly [string, number, Bounds, (value: number) => Move])[] = [
    ['Right', x, far, (value) => shifting({ x: value - x, y: 0 })],
    ['Down', y, far, (value) => shifting({ x: 0, y: value - y })],
    ['Width', box.width, long, (value) => stretchingTo(box, value, box.height)],
    ['Height', box.height, long, (value) => stretchingTo(box, box.width, value)],
  ];
  return (
    <details>
      <summary>Place and size, in mm</summary>
      <div className={styles.sizes}>
        {fields.map(([label, value, bounds, moveTo]) => (
          <NumberField
            key={label}
            label={label}
            {...bounds}
            step={0.5}
            value={toTenths(value)}
            onChange={(next) =>
              editor.apply(
                'Place a shape',
                { document: moveAreas(editor.document, selection, moveTo(next)) },
                `${label} ${selection}`,
              )
            }
          />
        ))}
      </div>
    </details>
  );
}

/** With several shapes selected, the fields show the first and set all. */
export function SelectionFields(): ReactNode {
  const editor = useEditor();
  const board = usePreview(editor.workspace);
  const { selection } = useStore(editor.store);
  const [times, setTimes] = useState(REPEATS.usual);
  if (selection.length === 0) return null;
  const { score, name = '', color } = drawnAreasOf(board)[selection[0]];
  const change = (label: string, edit: (each: Board, area: number) => Board): void =>
    editor.workspace.edit(label, (before) => selection.reduce(edit, before), `${label} ${selection}`);
  const paint = (next?: string): void => change('Change a color', (each, area) => setColor(each, { area }, next));
  // The whole round is selected afterward, so that it gets its score and color at once.
  const repeat = (): void => {
    const repeated = repeatAreas(board, selection, times);
    editor.apply('Repeat a shape', {
      document: repeated,
      state: { selection: [...selection, ...addedTo(board, repeated)] },
    });
  };
  return (
    <Section title={selection.length === 1 ? 'The selected shape' : `${count(selection.length, 'shape')} selected`}>
      <div className={styles.naming} key={String(selection)}>
        <NumberField
          label="Score"
          min={0}
          max={MOST_SCORE}
          value={score}
          onChange={(next) => change('Change a score', (each, area) => setScore(each, { area }, next))}
        />
        <TextField
          label="Name"
          longest={LIMITS.labelLength}
          placeholder="Printed if it fits"
          value={name}
          onChange={(next) =>
            change('Name a shape', (each, area) => updateArea(each, area, { name: next || undefined }))
          }
        />
      </div>
      <div className="row">
        <ColorField label="Color" value={shownColorOf(board, { area: selection[0] })} onChange={paint} />
        {color && (
          <Button look="quiet" icon={Eraser} onClick={() => paint()}>
            {board.artwork ? 'Let the artwork show' : 'Use the theme’s'}
          </Button>
        )}
      </div>
      <div className={styles.actions}>
        <CommandButtons commands={shapeCommands(editor)} />
      </div>
      <div className={styles.repeat}>
        <NumberField label="Times" min={REPEATS.least} max={REPEATS.most} value={times} onChange={setTimes} />
        <Button icon={Flower} onClick={repeat}>
          Repeat around the center
        </Button>
      </div>
      <PlaceFields board={board} selection={selection} />
    </Section>
  );
}

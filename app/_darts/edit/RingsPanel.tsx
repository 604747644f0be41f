import { Plus, SquareSplitVertical, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePreview } from '@/app/_shell/workspace-context';
import type { Workspace } from '@/app/_store/workspace';
import { Button } from '@/app/_ui/Button';
import { ColorField, NumberField } from '@/app/_ui/fields';
import { Card, Section } from '@/app/_ui/ScreenLayout';
import { LIMITS } from '@/lib/core/file/limits';
import { type Board, drawnAreasOf, MOST_SCORE } from '@/lib/darts/board/board';
import { shownColorOf } from '@/lib/darts/drawing/colors';
import {
  addRing,
  canAddRing,
  canRemoveRing,
  canSplitRing,
  cutRing,
  radiusRange,
  removeAllRings,
  removeRing,
  setRadius,
  splitRing,
  turnRing,
  updateRing,
} from '@/lib/darts/edit/rings';
import { setColor, setScore } from '@/lib/darts/edit/scores';
import { BoardFields } from './BoardFields';
import styles from './board.module.css';

function RingCard({ workspace, board, ring }: { workspace: Workspace<Board>; board: Board; ring: number }): ReactNode {
  const { outerMm, scores, turnDeg, colors } = board.rings[ring];
  const name = `ring ${ring + 1}`;
  const change =
    (label: string, edit: (board: Board, ring: number, value: number) => Board) =>
    (value: number): void =>
      workspace.adjust(label, (each) => edit(each, ring, value), `${label} ${ring}`);
  const changeScore = (sector: number, score: number): void =>
    workspace.edit('Change a score', (each) => setScore(each, { ring, sector }, score), `score ${ring} ${sector}`);
  const changeColor = (sector: number, color: string): void =>
    workspace.edit('Change a color', (each) => setColor(each, { ring, sector }, color), `color ${ring} ${sector}`);
  const resetColors = (): void =>
    workspace.edit('Change the colors', (each) => updateRing(each, ring, { colors: undefined }));
  return (
    <Card>
      <fieldset className="stack" aria-label={`Ring ${ring + 1}`}>
        <div className="row">
          <strong className="grow">Ring {ring + 1}</strong>
          <Button
            icon={SquareSplitVertical}
            label={`Split ${name} in two`}
            disabled={!canSplitRing(board, ring)}
            onClick={() => workspace.edit('Split a ring', (each) => splitRing(each, ring))}
          />
          <Button
            icon={Trash2}
            label={`Remove ${name}`}
            disabled={!canRemoveRing(board)}
            onClick={() => workspace.edit('Remove a ring', (each) => removeRing(each, ring))}
          />
        </div>
        <div className={styles.numbers}>
          <NumberField
            label="Radius, mm"
            {...radiusRange(board, ring)}
            step={0.5}
            value={outerMm}
            onChange={change('Resize a ring', setRadius)}
          />
          <NumberField
            label="Sectors"
            min={1}
            max={LIMITS.ringSectors}
            value={scores.length}
            onChange={change('Cut a ring', cutRing)}
          />
          <NumberField
            label="Turn, degrees"
            min={-360}
            max={360}
            step={0.5}
            value={turnDeg}
            onChange={change('Turn a ring', turnRing)}
          />
        </div>
        <details>
          <summary>Colors and scores: {scores.join(' ')}</summary>
          <div className={styles.scores}>
            {[...scores.entries()].map(([sector, score]) => (
              <div key={sector}>
                <NumberField
                  label={`Score of sector ${sector + 1}`}
                  hideLabel
                  min={0}
                  max={MOST_SCORE}
                  value={score}
                  onChange={(value) => changeScore(sector, value)}
                />
                <ColorField
                  label={`Color of sector ${sector + 1}`}
                  hideLabel
                  value={shownColorOf(board, { ring, sector })}
                  onChange={(color) => changeColor(sector, color)}
                />
              </div>
            ))}
          </div>
          {colors && (
            <Button look="quiet" onClick={resetColors}>
              Use the theme’s colors
            </Button>
          )}
        </details>
      </fieldset>
    </Card>
  );
}

export function RingsPanel({ workspace }: { workspace: Workspace<Board> }): ReactNode {
  const board = usePreview(workspace);
  return (
    <>
      <BoardFields workspace={workspace} />
      <Section
        title="Rings, from the center"
        actions={
          <Button icon={Plus} disabled={!canAddRing(board)} onClick={() => workspace.edit('Add a ring', addRing)}>
            Add a ring
          </Button>
        }
      >
        <ol className="stack">
          {[...board.rings.keys()].map((ring) => (
            <RingCard key={ring} workspace={workspace} board={board} ring={ring} />
          ))}
        </ol>
        {board.rings.length === 0 && <p className="muted">This board has only drawn shapes.</p>}
        {board.rings.length > 1 && drawnAreasOf(board).length > 0 && (
          <Button icon={Trash2} onClick={() => workspace.edit('Remove the rings', removeAllRings)}>
            Remove all rings
          </Button>
        )}
      </Section>
    </>
  );
}

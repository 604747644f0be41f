import { Plus, SquareSplitVertical, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Workspace } from '@/app/_store/workspace';
import { Button } from '@/app/_ui/Button';
import { choicesOf } from '@/app/_ui/choices';
import { NumberField, Select } from '@/app/_ui/fields';
import { Card, Section } from '@/app/_ui/WorkScreen';
import { LIMITS } from '@/lib/core/file/limits';
import { BOARD_THEMES, type Board } from '@/lib/darts/board/board';
import { DIE_MM, MOST_SCORE } from '@/lib/darts/board/file';
import {
  addRing,
  canAddRing,
  canSplitRing,
  cutRing,
  radiusRange,
  removeRing,
  setRadius,
  setScore,
  splitRing,
  turnRing,
} from '@/lib/darts/edit/rings';
import { useDraft } from '../../_frame/workspace-context';
import styles from './board.module.css';

function RingCard({ workspace, board, ring }: { workspace: Workspace<Board>; board: Board; ring: number }): ReactNode {
  const { outerMm, scores, turnDeg } = board.rings[ring];
  const name = `ring ${ring + 1}`;
  const change =
    (label: string, edit: (board: Board, ring: number, value: number) => Board) =>
    (value: number): void =>
      workspace.adjust(label, (each) => edit(each, ring, value), `${label} ${ring}`);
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
            disabled={board.rings.length === 1}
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
          <summary>Scores: {scores.join(' ')}</summary>
          <div className={styles.scores}>
            {[...scores.entries()].map(([sector, score]) => (
              <NumberField
                key={sector}
                label={`Score of sector ${sector + 1}`}
                hideLabel
                min={0}
                max={MOST_SCORE}
                value={score}
                onChange={(value) =>
                  workspace.edit(
                    'Change a score',
                    (each) => setScore(each, { ring, sector }, value),
                    `score ${ring} ${sector}`,
                  )
                }
              />
            ))}
          </div>
        </details>
      </fieldset>
    </Card>
  );
}

export function RingsPanel({ workspace }: { workspace: Workspace<Board> }): ReactNode {
  const board = useDraft(workspace);
  return (
    <>
      <div className="pair">
        <Select
          label="Colors"
          value={board.theme}
          choices={choicesOf(BOARD_THEMES)}
          onChange={(theme) => workspace.edit('Change the colors', (each) => ({ ...each, theme }))}
        />
        <NumberField
          label="Die, mm"
          min={DIE_MM.least}
          max={DIE_MM.most}
          step={0.5}
          value={board.dieMm}
          onChange={(dieMm) => workspace.edit('Resize the die', (each) => ({ ...each, dieMm }), 'die')}
        />
      </div>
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
      </Section>
    </>
  );
}

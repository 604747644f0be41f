import { Brush, CircleDot, Plus, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/Button';
import { NumberField } from '@/app/_ui/fields';
import { Section } from '@/app/_ui/ScreenLayout';
import { LIMITS } from '@/lib/core/file/limits';
import { EMPTY_RANGE } from '@/lib/golf/course/course';
import { removeRange, removeZone, setZonePoints } from '@/lib/golf/edit/range';
import { playtestCommand } from '../commands';
import { useEditor, useSheet } from '../context';
import styles from '../editor.module.css';
import { PageChoice } from '../pages/PageChoice';

export function RangePanel(): ReactNode {
  const editor = useEditor();
  const router = useRouter();
  const { range } = useSheet();
  const placeTees = (): void => editor.set({ owner: 'range', tool: 'tee' });
  const paintZone = (zoneIndex: number): void =>
    editor.set({ owner: 'range', tool: 'zone', removing: false, zoneIndex });
  const add = (): void => {
    editor.editSheet('Add a range', (sheet) => ({ ...sheet, range: EMPTY_RANGE }));
    placeTees();
  };
  const playtest = (): void => {
    editor.set({ owner: 'range' });
    playtestCommand(editor, router).run();
  };
  if (!range)
    return (
      <Button icon={Plus} look="quiet" onClick={add}>
        Add a driving range
      </Button>
    );
  return (
    <Section
      title="Driving range"
      actions={
        <Button
          icon={Trash2}
          label="Remove the range"
          onClick={() => editor.editSheet('Remove the range', removeRange)}
        />
      }
    >
      {[...range.zones.entries()].map(([index, { points }]) => (
        <div key={index} className={styles.zone}>
          <Button
            icon={Trash2}
            label={`Remove zone ${index + 1}`}
            onClick={() => editor.editSheet('Remove a zone', (sheet) => removeZone(sheet, index))}
          />
          <Button icon={Brush} onClick={() => paintZone(index)}>
            Zone {index + 1}
          </Button>
          <span className="muted" aria-hidden>
            Points
          </span>
          <NumberField
            label={`Points of zone ${index + 1}`}
            hideLabel
            min={0}
            max={LIMITS.zonePoints}
            value={points}
            onChange={(value) =>
              editor.editSheet('Change the points', (sheet) => setZonePoints(sheet, index, value), `points ${index}`)
            }
          />
        </div>
      ))}
      <PageChoice owner="range" />
      <div className="row wrap">
        <Button icon={Plus} onClick={() => paintZone(range.zones.length)}>
          Zone
        </Button>
        <Button icon={CircleDot} onClick={placeTees}>
          Tees
        </Button>
        <Button onClick={playtest}>Playtest the range</Button>
      </div>
    </Section>
  );
}

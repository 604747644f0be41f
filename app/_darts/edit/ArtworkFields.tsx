import { ImagePlus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { pickPicture } from '@/app/_shell/own-pictures';
import { useWork } from '@/app/_store/use-work';
import { Button } from '@/app/_ui/Button';
import { NumberField } from '@/app/_ui/fields';
import { JobButton } from '@/app/_ui/JobButton';
import { Section } from '@/app/_ui/ScreenLayout';
import { LIMITS } from '@/lib/core/file/limits';
import type { Artwork } from '@/lib/darts/board/board';
import { ARTWORK_MM } from '@/lib/darts/board/file';
import styles from './board.module.css';
import { useEditor } from './context';
import { layArtwork } from './pictures';

const FIELDS = [
  ['widthMm', 'Width, mm', ARTWORK_MM.least, ARTWORK_MM.most],
  ['x', 'Right, mm', -LIMITS.radiusMm, LIMITS.radiusMm],
  ['y', 'Down, mm', -LIMITS.radiusMm, LIMITS.radiusMm],
] as const;

export function ArtworkFields(): ReactNode {
  const editor = useEditor();
  const { artwork } = useWork(editor.workspace);
  const set = (label: string, next?: Artwork, mergeKey?: string): void =>
    editor.workspace.edit(label, (board) => ({ ...board, artwork: next }), mergeKey);
  const choose = (): Promise<void> => pickPicture((file) => layArtwork(editor, file));
  return (
    <Section title="Artwork">
      <p className="muted">
        A picture that prints under the areas. It shows through each that has no color of its own.
      </p>
      <div className="row">
        <JobButton className="grow" icon={ImagePlus} run={choose}>
          {artwork ? 'Change the artwork' : 'Add artwork'}
        </JobButton>
        {artwork && <Button icon={Trash2} label="Remove the artwork" onClick={() => set('Remove the artwork')} />}
      </div>
      {artwork && (
        <div className={styles.numbers}>
          {FIELDS.map(([key, label, min, max]) => (
            <NumberField
              key={key}
              label={label}
              min={min}
              max={max}
              step={0.5}
              value={artwork[key]}
              onChange={(value) => set('Place the artwork', { ...artwork, [key]: value }, `artwork ${key}`)}
            />
          ))}
        </div>
      )}
    </Section>
  );
}

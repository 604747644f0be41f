import { ImagePlus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { PRINT_PIXELS, readOwnPicture } from '@/app/_canvas/read-picture';
import { pickFile } from '@/app/_store/files';
import { useWork } from '@/app/_store/use-work';
import type { Workspace } from '@/app/_store/workspace';
import { Button } from '@/app/_ui/Button';
import { showProblem } from '@/app/_ui/ProblemsDialog';
import type { Raster } from '@/lib/core/file/raster';
import { messageOf } from '@/lib/core/words';
import { whyTooHeavy } from '@/lib/work/pictures';
import type { Work } from '@/lib/work/work';
import styles from './about.module.css';

const refusePicture = (message: string): void => showProblem('The picture was not added', message);

export async function pickPicture(use: (file: File) => Promise<unknown>): Promise<void> {
  const file = await pickFile({ mimeTypes: ['image/*'] });
  if (file) await use(file);
}

/** Returns null if the user has been told what is wrong. */
export const readOrRefuse = (file: File, use: keyof typeof PRINT_PIXELS): Promise<Raster | null> =>
  readOwnPicture(file, PRINT_PIXELS[use]).catch((error: unknown) => {
    refusePicture(messageOf(error));
    return null;
  });

/** Makes an edit that brings in pictures, unless the file would then be too large to open. Returns whether it was made. */
export function editWithPictures<T extends Work>(
  workspace: Workspace<T>,
  label: string,
  change: (work: T) => T,
): boolean {
  const changed = change(workspace.work);
  const refusal = whyTooHeavy(changed);
  if (refusal) refusePicture(refusal);
  else workspace.edit(label, () => changed);
  return !refusal;
}

const NAMES = { logo: 'logo', cover: 'cover art' } as const;

export function PictureField({ workspace, use }: { workspace: Workspace<Work>; use: 'logo' | 'cover' }): ReactNode {
  const value = useWork(workspace)[use];
  const [isReading, setReading] = useState(false);
  const take = async (file: File): Promise<void> => {
    setReading(true);
    const raster = await readOrRefuse(file, use);
    setReading(false);
    if (raster) editWithPictures(workspace, `Choose the ${NAMES[use]}`, (work) => ({ ...work, [use]: raster }));
  };
  const remove = (): void => workspace.edit(`Remove the ${NAMES[use]}`, (work) => ({ ...work, [use]: undefined }));
  return (
    <div className="row">
      {/* biome-ignore lint/performance/noImgElement: a data URL has nothing to optimize. */}
      {value && <img className={styles.picture} src={value.source} alt={`The ${NAMES[use]}`} />}
      <Button className={styles.choose} icon={ImagePlus} disabled={isReading} onClick={() => pickPicture(take)}>
        {isReading ? 'Reading…' : `${value ? 'Change the' : 'Add'} ${use === 'logo' && !value ? 'a logo' : NAMES[use]}`}
      </Button>
      {value && <Button icon={Trash2} label={`Remove the ${NAMES[use]}`} onClick={remove} />}
    </div>
  );
}

import type { ReactNode } from 'react';
import { SaveImageButtons } from '@/app/_print/SaveImageButtons';
import type { ImageFieldsProps } from '@/app/_shell/sport-screens';
import { titleOf } from '@/lib/core/file/about';
import type { Board } from '@/lib/darts/board/board';
import type { ImageApi } from './image.worker';

const spawn = (): Worker => new Worker(new URL('./image.worker.ts', import.meta.url), { type: 'module' });

export const BoardImageFields = ({ design, options, addedFonts }: ImageFieldsProps<Board>): ReactNode => (
  <div className="row">
    <SaveImageButtons<ImageApi>
      title={titleOf(design)}
      spawn={spawn}
      make={(api, format) => api.board(design, options.style, { format, addedFonts })}
    />
  </div>
);

import type { ReactNode } from 'react';
import { SaveImageButtons } from '@/app/_print/SaveImageButtons';
import type { ImageFieldsProps } from '@/app/_shell/sport-screens';
import type { Board } from '@/lib/darts/board/board';
import { boardImage } from '@/lib/darts/print/board-image';

export const BoardImageFields = ({ design, options, addedFonts }: ImageFieldsProps<Board>): ReactNode => (
  <div className="row">
    <SaveImageButtons
      design={design}
      draw={() => boardImage(design, options.style)}
      unit="mm"
      addedFonts={addedFonts}
    />
  </div>
);

import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { type Code, drawQrCode } from '@/lib/core/drawing/qr-code';
import { Button } from './Button';
import { toggleFullScreen } from './full-screen';
import { PictureImage } from './PictureImage';
import styles from './sharing.module.css';

/** Returns how many modules wide a code on this screen may be, so that none is finer than about half a millimeter. */
export function modulesOnScreen(): number {
  const pixelsEach = matchMedia('(pointer: coarse)').matches ? 2.7 : 2.2;
  return Math.max(
    100,
    Math.floor(Math.min(438, innerWidth - 66, Math.max(innerHeight / 2, innerHeight - 350)) / pixelsEach),
  );
}

/** Shows one code at a time, so that a camera sees no other. */
export function QrCodes({ codes }: { codes: readonly Code[] }): ReactNode {
  const [turned, setTurned] = useState(0);
  const index = Math.min(turned, codes.length - 1);
  const { link, title } = codes[index];
  const picture = useMemo(() => drawQrCode(link), [link]);
  return (
    <figure className={`stack ${styles.code}`}>
      <button type="button" title="Fill the screen" onClick={({ currentTarget }) => toggleFullScreen(currentTarget)}>
        <PictureImage picture={picture} alt={title ? `QR code: ${title}` : 'QR code of the link'} />
      </button>
      {codes.length > 1 && (
        <figcaption className="row">
          <Button
            icon={ChevronLeft}
            label="Previous code"
            repeats
            disabled={index === 0}
            onClick={() => setTurned(index - 1)}
          />
          <strong className="grow" aria-live="polite">
            {title}
          </strong>
          <Button
            icon={ChevronRight}
            label="Next code"
            repeats
            disabled={index === codes.length - 1}
            onClick={() => setTurned(index + 1)}
          />
        </figcaption>
      )}
    </figure>
  );
}

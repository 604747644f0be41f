import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from './Button';
import { toggleFullScreen } from './full-screen';
import styles from './sharing.module.css';
import { Working } from './status';

/** Returns how many modules wide a code on this screen may be, so that none is finer than about half a millimeter. */
export function modulesOnScreen(): number {
  const pixelsEach = matchMedia('(pointer: coarse)').matches ? 2.7 : 2.2;
  return Math.max(
    100,
    Math.floor(Math.min(438, innerWidth - 66, Math.max(innerHeight / 2, innerHeight - 350)) / pixelsEach),
  );
}

/** Keeps the place of a code that is being made, so that nothing moves when it comes. */
export const RoomForCode = (): ReactNode => (
  <div className={`row ${styles.code} ${styles.room}`}>
    <Working text="Making the QR code…" />
  </div>
);

export interface DrawnCode {
  /** This tells it from the others, and is empty if it is alone. */
  readonly title: string;
  readonly source: string;
}

/** Shows one code at a time, so that a camera sees no other. */
export function QrCodes({ codes }: { codes: readonly DrawnCode[] }): ReactNode {
  const [turned, setTurned] = useState(0);
  const index = Math.min(turned, codes.length - 1);
  const { source, title } = codes[index];
  return (
    <figure className={`stack ${styles.code}`}>
      <button type="button" title="Fill the screen" onClick={({ currentTarget }) => toggleFullScreen(currentTarget)}>
        {/* biome-ignore lint/performance/noImgElement: a data URL has nothing to optimize. */}
        <img src={source} alt={title ? `QR code: ${title}` : 'QR code of the link'} draggable={false} />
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

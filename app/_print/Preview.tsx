import { type CSSProperties, memo, type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import { longerSideOf, type Size } from '@/lib/core/geometry/plane';
import styles from './print.module.css';
import type { PagePainter } from './use-printout';

/** Twice the shown size looks smooth, where a browser that scales down further drops thin lines. */
const OVERSAMPLING = 2;
const LONGEST_SIDE_PX = 2400;

interface PageProps {
  index: number;
  size: Size;
  paint: PagePainter | null;
  onFailure: () => void;
}

/** Holds pixels only while it is near the screen, so that a poster of many pages fits in a tablet's memory. */
function PreviewPage({ index, size, paint, onFailure }: PageProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    let wanted = new AbortController();
    const show = async (widthPx: number, { signal }: AbortController): Promise<void> => {
      const pixelsPerMm = Math.min((OVERSAMPLING * widthPx) / size.width, LONGEST_SIDE_PX / longerSideOf(size));
      const bitmap = await paint?.(index, pixelsPerMm, signal);
      if (bitmap && !signal.aborted) {
        [element.width, element.height] = [bitmap.width, bitmap.height];
        element.getContext('2d')?.drawImage(bitmap, 0, 0);
      }
      bitmap?.close();
    };
    const observer = new IntersectionObserver(
      (entries) => {
        const { isIntersecting, boundingClientRect } = entries[entries.length - 1];
        wanted.abort();
        wanted = new AbortController();
        if (isIntersecting) show(boundingClientRect.width, wanted).catch(onFailure);
        else if (element.width > 0) [element.width, element.height] = [0, 0];
      },
      { root: element.parentElement, rootMargin: '50%' },
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      wanted.abort();
    };
  }, [index, size, paint, onFailure]);
  return (
    <canvas
      ref={canvas}
      width={0}
      height={0}
      className={styles.page}
      style={{ '--shape': size.width / size.height } as CSSProperties}
      role="img"
      aria-label={`Page ${index + 1}`}
    />
  );
}

interface PreviewProps {
  sizes: readonly Size[];
  /** The pages are out of date while this is null. */
  paint: PagePainter | null;
  isZoomed: boolean;
}

/** Shows the pages that are in view, which the worker paints one by one from the same shapes as the PDF. */
export const Preview = memo(function Preview({ sizes, paint, isZoomed }: PreviewProps): ReactNode {
  const [failed, setFailed] = useState<PagePainter | null>();
  const onFailure = useCallback(() => setFailed(() => paint), [paint]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the pages have to be scrolled by keyboard too.
    <section className={styles.preview} aria-label="Preview" aria-busy={!paint} data-zoomed={isZoomed} tabIndex={0}>
      {failed === paint && <p className="warning">This browser cannot show a preview. Download the PDF to see it.</p>}
      {sizes.map((size, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a page keeps its pixels until the next layout's are painted.
        <PreviewPage key={`${index} ${isZoomed}`} {...{ index, size, paint, onFailure }} />
      ))}
    </section>
  );
});

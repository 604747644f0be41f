import { type CSSProperties, memo, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Size } from '@/lib/core/geometry/plane';
import { paintInView } from './paint-in-view';
import styles from './print.module.css';
import type { PagePainter } from './use-printout';

const Pages = memo(function Pages({ sizes }: { sizes: readonly Size[] }): ReactNode {
  return sizes.map(({ width, height }, index) => (
    <canvas
      // biome-ignore lint/suspicious/noArrayIndexKey: a page keeps its pixels until the next layout's are painted.
      key={index}
      width={0}
      height={0}
      className={styles.page}
      style={{ '--shape': width / height } as CSSProperties}
      role="img"
      aria-label={`Page ${index + 1}`}
    />
  ));
});

interface PreviewProps {
  sizes: readonly Size[];
  /** The pages are out of date while this is null. */
  paint: PagePainter | null;
  isZoomed: boolean;
}

/** Shows the pages that are in view, which the worker paints one by one from the same shapes as the PDF. */
export function Preview({ sizes, paint, isZoomed }: PreviewProps): ReactNode {
  const box = useRef<HTMLElement>(null);
  const [hasFailed, setHasFailed] = useState(false);
  // biome-ignore lint/correctness/useExhaustiveDependencies: zoomed pages are painted again, with more pixels.
  useEffect(() => {
    if (!paint || !box.current) return;
    setHasFailed(false);
    return paintInView(box.current, sizes, paint, () => setHasFailed(true));
  }, [sizes, paint, isZoomed]);
  return (
    <section
      ref={box}
      className={styles.preview}
      aria-label="Preview"
      aria-busy={!paint}
      data-zoomed={isZoomed}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the pages have to be scrolled by keyboard too.
      tabIndex={0}
    >
      {hasFailed && <p className="warning">This browser cannot show a preview. Download the PDF to see it.</p>}
      <Pages sizes={sizes} />
    </section>
  );
}

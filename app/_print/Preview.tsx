import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from 'react';
import { openPdf, type PdfDocument } from './open-pdf';
import styles from './print.module.css';

type PdfPage = Awaited<ReturnType<PdfDocument['getPage']>>;

/** Twice the shown size looks smooth, where a browser that scales down further drops thin lines. */
const OVERSAMPLING = 2;
const LONGEST_SIDE_PX = 2400;

/** Holds pixels only while it is near the screen, so that a poster of many pages fits in a tablet's memory. */
function PreviewPage({ page }: { page: PdfPage }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = page.getViewport({ scale: 1 });
  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    let task: ReturnType<PdfPage['render']> | null = null;
    const observer = new IntersectionObserver(
      (entries) => {
        task?.cancel();
        const scale = Math.min((OVERSAMPLING * element.clientWidth) / width, LONGEST_SIDE_PX / Math.max(width, height));
        const viewport = page.getViewport({ scale });
        const isNear = entries[entries.length - 1].isIntersecting;
        [element.width, element.height] = isNear ? [viewport.width, viewport.height] : [0, 0];
        task = isNear ? page.render({ canvas: element, viewport }) : null;
        task?.promise.catch(() => undefined);
      },
      { root: element.parentElement, rootMargin: '50%' },
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      task?.cancel();
    };
  }, [page, width, height]);
  return (
    <canvas
      ref={canvas}
      className={styles.page}
      style={{ '--shape': width / height } as CSSProperties}
      role="img"
      aria-label={`Page ${page.pageNumber}`}
    />
  );
}

interface PreviewProps {
  pdf?: Uint8Array;
  isStale: boolean;
  isZoomed: boolean;
}

/** Draws the real PDF with pdf.js, because tablets show only the first page of an embedded one. */
export function Preview({ pdf, isStale, isZoomed }: PreviewProps): ReactNode {
  const [shown, setShown] = useState<{ document: PdfDocument; pages: readonly PdfPage[] } | null>(null);
  const [hasFailed, setHasFailed] = useState(false);
  useEffect(() => {
    let isWanted = true;
    const open = async (bytes: Uint8Array): Promise<void> => {
      const document = await openPdf(bytes);
      const pages = await Promise.all(
        Array.from({ length: document.numPages }, (_, index) => document.getPage(index + 1)),
      );
      if (isWanted) setShown({ document, pages });
      else await document.loadingTask.destroy();
    };
    if (pdf) open(pdf).catch(() => setHasFailed(true));
    else setShown(null);
    return () => {
      isWanted = false;
    };
  }, [pdf]);
  useEffect(() => () => void shown?.document.loadingTask.destroy(), [shown]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the pages have to be scrolled by keyboard too.
    <section className={styles.preview} aria-label="Preview" aria-busy={isStale} data-zoomed={isZoomed} tabIndex={0}>
      {hasFailed && !shown && (
        <p className="warning">This browser cannot show a preview. Download the PDF to see it.</p>
      )}
      {shown?.pages.map((page) => (
        <PreviewPage key={`${shown.document.loadingTask.docId} ${page.pageNumber} ${isZoomed}`} page={page} />
      ))}
    </section>
  );
}

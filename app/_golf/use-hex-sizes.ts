import { useEffect, useEffectEvent, useState } from 'react';
import { cached } from '@/lib/core/cache';
import type { PaperName } from '@/lib/core/print/paper';
import { type Course, ownersOf } from '@/lib/golf/course/course';
import { pagesOf } from '@/lib/golf/course/pages';

/** The panel and the map ask about the same course at once, and its pages are laid out only for the first. */
const estimatesFor = cached((_course: Course) => new Map<string, readonly number[]>());

/** Gives the size at which the hexes of each page of a sheet print, or undefined until that is known. */
export function useHexSizes(course: Course, sheetIndex: number, paper: PaperName): readonly number[] | undefined {
  const [known, setKnown] = useState<{ layout: string; sizes: readonly number[] }>();
  const pages = course.sheets[sheetIndex] ? pagesOf(course.sheets[sheetIndex]) : [];
  // Paint changes a page only by a line of its legend, and laying one out would be felt between two strokes.
  const contents = pages.map((page) => [page.cols, page.rows, ownersOf(page)]);
  const layout = JSON.stringify([contents, paper, sheetIndex, course.rules, course.sheets.length]);
  const estimate = useEffectEvent(async (wanted: string) => {
    // This import brings most of the code for printing, which painting does not need.
    const { estimateHexMm } = await import('@/lib/golf/print/hex-size');
    if (pages.length === 0) return;
    const sizes = estimatesFor(course).get(wanted) ?? estimateHexMm(course, sheetIndex, paper);
    estimatesFor(course).set(wanted, sizes);
    setKnown({ layout: wanted, sizes });
  });
  useEffect(() => void estimate(layout), [layout]);
  return known?.layout === layout ? known.sizes : undefined;
}

import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { usualPaper } from '@/app/_ui/printer-settings';
import type { GridSize } from '@/lib/core/hex/grid';
import { PAPERS } from '@/lib/core/print/paper';
import { type Course, ownersOf, type Sheet } from '@/lib/golf/course/course';
import { updateSheet } from '@/lib/golf/edit/paint';
import { SMALLEST_PLAYABLE_HEX_MM } from '@/lib/golf/print/sheet-sizes';

/** Says how large the hexes of a sheet will print on the reader's paper, at its own size or another. */
export function HexSize({ course, sheet, size = sheet }: { course: Course; sheet: Sheet; size?: GridSize }): ReactNode {
  const paper = usualPaper();
  const { cols, rows } = size;
  const [hexMm, setHexMm] = useState<number>();
  const index = Math.max(0, course.sheets.indexOf(sheet));
  const estimate = useEffectEvent(async () => {
    // This import brings most of the code for printing, which painting does not need.
    const { estimateHexMm } = await import('@/lib/golf/print/hex-size');
    setHexMm(
      estimateHexMm(
        updateSheet(course, index, () => ({ ...sheet, cols, rows })),
        index,
        paper,
      )[0],
    );
  });
  // Paint changes a page only by a line of its legend, and laying one out would be felt between two strokes.
  const contents = JSON.stringify([cols, rows, paper, index, course.rules, course.sheets.length, ownersOf(sheet)]);
  useEffect(() => void (contents && estimate()), [contents]);
  const isSmall = hexMm !== undefined && hexMm < SMALLEST_PLAYABLE_HEX_MM;
  return (
    <p className={isSmall ? 'warning' : 'muted'}>
      {cols} × {rows} hexes{hexMm !== undefined && `, about ${hexMm.toFixed(1)} mm each on ${PAPERS[paper].label}`}.
      {isSmall && ' That is small for a pencil: print it on larger paper or as a poster.'}
    </p>
  );
}

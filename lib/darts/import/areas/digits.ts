/** Tells whether an outline has the form of a digit. It does not read it: fonts differ too much to trust with a score. */

import { parsePathData, polylinesOf } from '../../../core/drawing/path-data';
import { gapToLine, lengthOfLine, pointAlong, trackOf } from '../../../core/geometry/lines';
import { meanWidthOf } from '../../../core/geometry/loops';
import { between, boxAround, inset, type Point } from '../../../core/geometry/plane';
import { type Loop, probeAt, Region } from '../../../core/geometry/region';
import { evenSteps } from '../../../core/numbers';

const BOX = { width: 60, height: 100 };

/** The ways in which a pen draws the digits from 0 to 9 in that box. */
const FORMS = [
  { holes: 1, strokes: 'M30 0C-10 0-10 100 30 100C70 100 70 0 30 0' },
  { holes: 0, strokes: 'M0 22L60 0V100' },
  { holes: 0, strokes: 'M0 5L60 0V100' },
  { holes: 0, strokes: 'M0 14L30 0V100M0 100H60' },
  { holes: 0, strokes: 'M2 18C14-12 66-4 56 34C50 56 10 76 0 100H60' },
  { holes: 0, strokes: 'M2 22C0-12 66-4 56 34C50 56 10 76 0 100H60V82' },
  { holes: 0, strokes: 'M2 12C30-16 88 22 24 47C90 52 54 124 0 90' },
  { holes: 0, strokes: 'M2 0H56L24 42C86 46 58 124 0 90' },
  { holes: 1, strokes: 'M45 100V0L0 72H60' },
  { holes: 1, strokes: 'M40 100V0L0 68H60M24 100H56' },
  { holes: 0, strokes: 'M22 0L0 70H60M45 38V100' },
  { holes: 0, strokes: 'M55 0H10L5 44C76 16 80 126 0 93' },
  { holes: 1, strokes: 'M52 4C-14-14-14 100 30 100C70 100 74 14 2 52' },
  { holes: 1, strokes: 'M40 0L4 54C-18 116 72 112 58 58C50 36 20 36 4 54' },
  { holes: 0, strokes: 'M0 0H60L18 100' },
  { holes: 0, strokes: 'M0 20V0H60L20 100' },
  { holes: 2, strokes: 'M30 47C-8 38-2 0 30 0C62 0 68 38 30 47C-14 56-8 100 30 100C68 100 74 56 30 47' },
  { holes: 1, strokes: 'M8 96C74 114 74 0 30 0C-10 0-14 86 58 48' },
  { holes: 1, strokes: 'M20 100L56 46C78-16-12-12 2 42C10 64 40 64 56 46' },
].map(({ holes, strokes }) => {
  const lines = polylinesOf(parsePathData(strokes), 1).map(trackOf);
  return { holes, lines, samples: lines.flatMap(samplesAlong) };
});

/** How far the ink may lie from a form's strokes, and those strokes from the ink, in the units of the box. */
const SLACK = { ink: 13, strokes: 8 };

const LEAST_HOLLOW = 7;

function samplesAlong(line: readonly Point[]): Point[] {
  return evenSteps(0, lengthOfLine(line), 24).map((distance) => pointAlong(line, distance));
}

/** `loops` are one upright piece: its outer loop, and then its holes. */
export function looksLikeDigit(loops: readonly Loop[]): boolean {
  const halfPen = meanWidthOf(loops) / 2;
  const box = inset(boxAround(loops[0]), halfPen);
  if (box.width < 0.12 * box.height || box.width > 0.95 * box.height) return false;
  const [across, down] = [BOX.width / box.width, BOX.height / box.height];
  const fitted = loops.map((loop) => loop.map(({ x, y }) => ({ x: (x - box.x) * across, y: (y - box.y) * down })));
  const ink = new Region(fitted);
  const edge = fitted.flatMap((points) => samplesAlong(trackOf({ points, isClosed: true })));
  const reach = halfPen * Math.max(across, down) + SLACK.ink;
  // Stretched to fill the box, any bar would pass for a 1. But every digit has a hollow.
  const isHollow = edge.some((from) =>
    edge.some((to) => !ink.touches(probeAt(between(from, to, 0.5), 2 * LEAST_HOLLOW))),
  );
  return (
    isHollow &&
    FORMS.some(
      ({ holes, lines, samples }) =>
        holes === loops.length - 1 &&
        samples.every((point) => ink.touches(probeAt(point, 2 * SLACK.strokes))) &&
        edge.every((point) => lines.some((line) => gapToLine(line, point) < reach)),
    )
  );
}

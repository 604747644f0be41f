/** A sea or a river that reaches the edge of its sheet is taken to run on beyond it, so that moving it leaves no gap there. */

import { dot, minus, type Point, plus, times } from '../../../core/geometry/plane';
import type { Loop } from '../../../core/geometry/region';
import { type Block, contains } from '../../../core/hex/grid';
import { colOf, type Hex, rowOf } from '../../../core/hex/hex';
import { hexOfWedge } from '../../../core/hex/wedges';
import type { Outline } from './outline';

/** A patch comes loose once it has moved inland by this many hexes, or by more if it lay along much of the edge. */
const LEAST_HOLD = 4;
const HOLD_FOR_EACH_EDGE = 1 / 6;

/** This is how far a patch runs on, beyond what brings it back to the edge. */
const OVERHANG = 2;

/** Returns the way out of the sheet toward a hex beside it. */
const wayOut = ({ cols, rows }: Block, hex: Hex): Point => ({
  x: Number(colOf(hex) >= cols) - Number(colOf(hex) < 0),
  y: Number(rowOf(hex) >= rows) - Number(rowOf(hex) < 0),
});

export const runningOn = ({ edges }: Outline, changed: readonly Loop[], sheet: Block): Loop[] =>
  changed.map((loop, which) => {
    const atEdge = edges[which].map(({ outside }) => !contains(sheet, hexOfWedge(outside)));
    const ways = edges[which].map(({ outside }) => wayOut(sheet, hexOfWedge(outside)));
    const inland = loop.map((point, index) => dot(minus(edges[which][index], point), ways[index]));
    const hold = Math.max(LEAST_HOLD, atEdge.filter(Boolean).length * HOLD_FOR_EACH_EDGE);
    const farthest = inland.reduce((most, each) => Math.max(most, each), 0);
    if (farthest === 0 || farthest > hold) return loop;
    return loop.flatMap((point, index) => {
      if (!atEdge[index]) return [point];
      const ends = [point, loop[(index + 1) % loop.length]];
      const beyond = ends.map((end) => plus(end, times(ways[index], farthest + OVERHANG)));
      return atEdge.at(index - 1) ? beyond : [point, ...beyond];
    });
  });

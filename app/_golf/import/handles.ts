import { between, gap, type Point } from '@/lib/core/geometry/plane';
import { type Aim, bendLine, moveCup, moveTee } from '@/lib/golf/import/corrections';
import type { Ground } from '@/lib/golf/import/ground';
import { cupOf, type RealHole, teeOf } from '@/lib/golf/import/real-hole';

/** A point of a hole that can be dragged. */
export interface Handle {
  readonly kind: 'tee' | 'green' | 'bend';
  readonly at: Point;
  moveTo(ground: Ground, aim: Aim): RealHole;
}

export const endHandles = (hole: RealHole): Handle[] => [
  { kind: 'tee', at: teeOf(hole), moveTo: (ground, aim) => moveTee(ground, hole, aim) },
  { kind: 'green', at: cupOf(hole), moveTo: (ground, aim) => moveCup(ground, hole, aim) },
];

/** Each bend, and the middle of each leg that is longer than `room`, where a new one can be pulled out. */
export function bendHandles(hole: RealHole, room: number): Handle[] {
  const handle = (at: Point, from: number, to: number): Handle => ({
    kind: 'bend',
    at,
    moveTo: (ground, aim) => bendLine(ground, hole, [from, to], aim),
  });
  const { line } = hole;
  return [
    ...line.slice(1, -1).map((bend, index) => handle(bend, index, index + 2)),
    ...line
      .slice(1)
      .flatMap((end, index) =>
        gap(line[index], end) > room ? handle(between(line[index], end, 0.5), index, index + 1) : [],
      ),
  ];
}

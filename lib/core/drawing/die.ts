import { FACES } from '../dice/odds';
import { INK, WHITE } from './palette';
import { circle, point, rectangle } from './paths';
import { type Picture, painted, pictureOf, type Shape } from './shapes';

const PIP = 0.26;

/** These are half of each face's pips. The others lie opposite. */
const PIP_PAIRS = [
  [],
  [[1, -1]],
  [[1, -1]],
  [
    [1, -1],
    [1, 1],
  ],
  [
    [1, -1],
    [1, 1],
  ],
  [
    [1, -1],
    [1, 1],
    [1, 0],
  ],
];

export const drawBlankDie = (ink = INK): Shape[] => [
  painted(rectangle({ x: -0.5, y: -0.5, width: 1, height: 1 }, 0.12), { fill: WHITE, stroke: ink, width: 0.04 }),
];

/** Draws a die of side 1 around the origin. */
export function drawDie(face: number, ink = INK): Shape[] {
  const pairs = PIP_PAIRS[face - 1].flatMap(([x, y]) => [point(x * PIP, y * PIP), point(-x * PIP, -y * PIP)]);
  const pips = face % 2 === 1 ? [point(0, 0), ...pairs] : pairs;
  return [
    ...drawBlankDie(ink),
    painted(
      pips.flatMap((at) => circle(at, 0.09)),
      { fill: ink },
    ),
  ];
}

export const diePicture = (face: number, ink = INK): Picture =>
  pictureOf(drawDie(face, ink), { x: -0.53, y: -0.53, width: 1.06, height: 1.06 });

export const DIE_FACES: readonly Picture[] = FACES.map((face) => diePicture(face));

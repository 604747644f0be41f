import fc from 'fast-check';
import { unwrap } from '../../../lib/core/file/problem';
import { newBoard, ringOf } from '../../../lib/darts/board/board';
import { parseBoard } from '../../../lib/darts/board/file';
import { readProjectText } from '../support';

export const boardIn = (path) => unwrap(parseBoard(readProjectText(path)));

/** A 6 out to 20 mm; out to 55 mm a 2 on the right, a 4 below, a 3 on the left and a 5 above; a 1 out to 90 mm. */
export const CLASSIC = boardIn('tests/fixtures/classic.darts.json');

export const PICTURE_BOARDS = ['moon-rocket', 'pirate-face', 'treasure-map'];
export const BUNDLED = [...PICTURE_BOARDS, 'corner-pub', 'eclipse', 'lighthouse', 'little-sun', 'pinwheel'];

/** Each ring is its radius, its scores and its turn. */
export const boardWith = (...rings) => ({ ...newBoard('Test'), rings: rings.map((ring) => ringOf(...ring)) });

/** Each area is its score, its outline and any other fields. */
export const drawn = (areas, ...rings) => ({
  ...boardWith(...rings),
  areas: areas.map(([score, outline, more]) => ({ score, outline, ...more, extras: {} })),
});

export const box = (left, top, right, bottom) => `M${left} ${top}H${right}V${bottom}H${left}Z`;

/** Counterclockwise, so that it is a hole in a box or a disc. */
export const hole = (left, top, right, bottom) => box(right, top, left, bottom);

export const disc = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 0 1 ${2 * radius} 0a${radius} ${radius} 0 0 1 ${-2 * radius} 0Z`;

export const tenths = (least, most) => fc.integer({ min: least * 10, max: most * 10 }).map((value) => value / 10);

const anyRing = fc.tuple(tenths(2, 30), fc.array(fc.nat(9), { minLength: 1, maxLength: 12 }), tenths(0, 359));

export const anyBoard = fc
  .tuple(fc.array(anyRing, { minLength: 1, maxLength: 5 }), tenths(8, 30))
  .map(([rings, dieMm]) => {
    let radius = 0;
    const widened = rings.map(([width, scores, turnDeg]) => {
      radius += width;
      return [radius, scores, turnDeg];
    });
    return { ...boardWith(...widened), dieMm };
  });

import { memoize } from 'es-toolkit';
import { cached } from '../../core/cache';
import type { Problem } from '../../core/file/problem';
import { flood, line } from '../../core/hex/figures';
import { contains } from '../../core/hex/grid';
import { type Hex, hexAt } from '../../core/hex/hex';
import { hexName } from '../../core/hex/names';
import {
  anchorsOf,
  type Course,
  hasShortGrass,
  type Owner,
  ownersOf,
  type Sheet,
  type Tile,
  teesOf,
  terrainAt,
  tileAt,
} from './course';
import { type CourseHole, holesOf } from './holes-of-course';
import { namedPageOf, pageIndexOf, pageOfOwner } from './pages';

/** A flaw in a course that still opens, saves and prints. */
export interface DesignProblem extends Problem {
  /** The kind of flaw, such as `no-cup`. */
  readonly code: string;
  readonly sheetIndex: number;
  /** The number of the hole in the course, if the problem is about a hole. */
  readonly hole?: number;
  /** The name of the hex to look at, if there is one. */
  readonly hex?: string;
}

type Flaw = readonly [code: string, message: string, hex?: Hex | null];

/** Returns the areas in a row, each with one of its columns. Edits share the rows that they leave alone, so few are new. */
const areasIn = cached(
  (tiles: readonly Tile[]): ReadonlyMap<Owner, number> =>
    new Map(tiles.flatMap(({ area }, col) => (area === null ? [] : [[area, col] as const]))),
);

/** Returns a test for hexes outside an owner's area. Ground in no area passes as long as the owner has no area anywhere. */
function outsideAreaOf(sheet: Sheet, owner: Owner): (hex: Hex) => boolean {
  const hasArea = sheet.tiles.some((row) => areasIn(row).has(owner));
  return (hex) => {
    const area = tileAt(sheet, hex)?.area;
    return area === null ? hasArea : area !== owner;
  };
}

function* teeFlaws(sheet: Sheet, owner: Owner, tees: readonly Hex[], subject: string): Generator<Flaw> {
  const isOutsideArea = outsideAreaOf(sheet, owner);
  const flaw = (code: string, tee: Hex, place: string): Flaw => [
    code,
    `${subject} has a tee at ${hexName(tee)}, ${place}.`,
    tee,
  ];
  for (const tee of tees) {
    const ground = terrainAt(sheet, tee);
    if (ground === 'water') yield flaw('tee-in-water', tee, 'in water');
    if (ground === 'out') yield flaw('tee-out-of-bounds', tee, 'out of bounds');
    if (isOutsideArea(tee)) yield flaw('tee-outside-area', tee, 'outside its area');
  }
}

/** A hole may bend around another. It crosses one only if its own area does not lead from the tee to the cup. */
function crossingOf(sheet: Sheet, holeIndex: number, tee: Hex, cup: Hex): Hex | undefined {
  const areaAt = (hex: Hex): Owner | null => tileAt(sheet, hex)?.area ?? null;
  const isOwn = (hex: Hex): boolean => areaAt(hex) === holeIndex;
  const crossing = line(tee, cup).find((hex) => areaAt(hex) !== null && !isOwn(hex) && hasShortGrass(sheet, hex));
  return crossing !== undefined && isOwn(tee) && isOwn(cup) && !flood(tee, isOwn).has(cup) ? crossing : undefined;
}

function* holeFlaws(sheet: Sheet, holeIndex: number, number: number): Generator<Flaw> {
  const hole = sheet.holes[holeIndex];
  const subject = `Hole ${number}`;
  if (hole.tees.length === 0) yield ['no-tee', `${subject} has no tee.`, hole.cup];
  yield* teeFlaws(sheet, holeIndex, hole.tees, subject);
  if (hole.cup === null) {
    yield ['no-cup', `${subject} has no cup.`, hole.tees[0]];
    return;
  }
  const start = `${subject} has its cup at ${hexName(hole.cup)}`;
  const ground = terrainAt(sheet, hole.cup);
  if (ground === 'water') yield ['cup-in-water', `${start}, in water.`, hole.cup];
  else if (ground === 'out') yield ['cup-out-of-bounds', `${start}, out of bounds.`, hole.cup];
  else if (ground !== 'green') yield ['cup-off-green', `${start}, off the green.`, hole.cup];
  if (outsideAreaOf(sheet, holeIndex)(hole.cup)) yield ['cup-outside-area', `${start}, outside its area.`, hole.cup];
  if (hole.tees.includes(hole.cup)) yield ['tee-on-cup', `${start}, on one of its tees.`, hole.cup];
  const crossing = hole.tees.length > 0 ? crossingOf(sheet, holeIndex, hole.tees[0], hole.cup) : undefined;
  if (crossing !== undefined)
    yield [
      'holes-cross',
      `${subject} crosses another’s grass at ${hexName(crossing)}, which plays as rough.`,
      crossing,
    ];
}

function* rangeFlaws(sheet: Sheet): Generator<Flaw> {
  if (!sheet.range) return;
  const { tees, zones } = sheet.range;
  if (tees.length === 0) yield ['no-tee', 'The driving range has no tee.', zones[0]?.hexes[0]];
  if (zones.length === 0) yield ['no-zone', 'The driving range has no zone to aim at.', tees[0]];
  yield* teeFlaws(sheet, 'range', tees, 'The driving range');
  for (const [index, { hexes }] of zones.entries()) {
    const subject = `Zone ${index + 1} of the driving range`;
    if (hexes.length === 0) yield ['empty-zone', `${subject} has no hexes.`];
    else if (hexes.every((hex) => terrainAt(sheet, hex) === 'water')) {
      yield ['zone-in-water', `${subject}, at ${hexName(hexes[0])}, is all water.`, hexes[0]];
    } else if (hexes.every((hex) => ['water', 'out'].includes(terrainAt(sheet, hex)))) {
      yield ['zone-out-of-bounds', `${subject}, at ${hexName(hexes[0])}, has no dry hex in bounds.`, hexes[0]];
    }
  }
}

function* areaFlaws(sheet: Sheet): Generator<Flaw> {
  const orphans = new Set<Owner>();
  for (const [row, tiles] of sheet.tiles.entries()) {
    for (const [owner, col] of areasIn(tiles)) {
      if ((owner === 'range' ? sheet.range : sheet.holes[owner]) || orphans.has(owner)) continue;
      orphans.add(owner);
      const hex = hexAt(col, row);
      const missing = owner === 'range' ? 'a driving range' : 'a hole';
      yield [
        'area-without-owner',
        `The area at ${hexName(hex)} belongs to ${missing} that this sheet does not have.`,
        hex,
      ];
    }
  }
}

/** A page is checked again only when it has changed, or its holes have new numbers. */
const flawsOnPage = cached((page: Sheet) =>
  memoize((firstNumber: number): ReadonlyMap<Owner, readonly Flaw[]> => {
    const flawsOf = (owner: Owner): Iterable<Flaw> =>
      owner === 'range' ? rangeFlaws(page) : holeFlaws(page, owner, firstNumber + owner);
    return new Map(ownersOf(page).map((owner) => [owner, [...flawsOf(owner)]]));
  }),
);

/** What has left its page is missing there, so its other flaws would only mislead. */
function flawsOfOwner(land: Sheet, owner: Owner, firstNumber: number): readonly Flaw[] {
  const page = pageOfOwner(land, owner);
  const stray = anchorsOf(land, owner).find((hex) => !contains(page, hex));
  if (stray === undefined) return flawsOnPage(page)(firstNumber).get(owner) ?? [];
  const subject = owner === 'range' ? 'The driving range' : `Hole ${firstNumber + owner}`;
  if (namedPageOf(land, owner) === undefined) return [['off-page', `${subject} does not lie on any one page.`, stray]];
  const piece = teesOf(land, owner).includes(stray) ? 'a tee' : owner === 'range' ? 'a zone' : 'its cup';
  const place = `${hexName(stray)}, beyond the edge of page ${pageIndexOf(land, owner) + 1}`;
  return [['off-page', `${subject} has ${piece} at ${place}.`, stray]];
}

function indexFlaws(holes: readonly CourseHole[], number: number): Flaw[] {
  const { strokeIndex } = holes[number - 1].hole;
  const first = holes.findIndex(({ hole }) => hole.strokeIndex === strokeIndex) + 1;
  if (strokeIndex === undefined || first === number) return [];
  return [['same-stroke-index', `Hole ${number} has the stroke index ${strokeIndex}, and so has hole ${first}.`]];
}

const placed = (flaws: Iterable<Flaw>, path: string, sheetIndex: number, hole?: number): DesignProblem[] =>
  [...flaws].map(([code, message, hex = null]) => ({
    code,
    path,
    message,
    sheetIndex,
    hole,
    hex: hex === null ? undefined : hexName(hex),
  }));

/** Lists the flaws of the holes first, and then those of the sheets. */
export function findDesignProblems(course: Course): DesignProblem[] {
  const holes = holesOf(course);
  const isEmpty = holes.length === 0 && course.sheets.every((sheet) => !sheet.range);
  return [
    ...placed(isEmpty ? [['no-holes', 'The course has no holes yet.']] : [], 'sheets', 0),
    ...holes.flatMap(({ number, sheetIndex, holeIndex }) => {
      const flaws = [
        ...flawsOfOwner(course.sheets[sheetIndex], holeIndex, number - holeIndex),
        ...indexFlaws(holes, number),
      ];
      return placed(flaws, `sheets[${sheetIndex}].holes[${holeIndex}]`, sheetIndex, number);
    }),
    ...course.sheets.flatMap((sheet, index) => [
      ...placed(sheet.range ? flawsOfOwner(sheet, 'range', 1) : [], `sheets[${index}].range`, index),
      ...placed(areaFlaws(sheet), `sheets[${index}]`, index),
    ]),
  ];
}

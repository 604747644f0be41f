/** Takes a hole apart, with nothing to go by but the ground. So it works on a hole of any origin. */

import { rightOf, toward } from '../../../core/geometry/headings';
import { boxAround, gap, type Point } from '../../../core/geometry/plane';
import { type Direction, distance, type Hex } from '../../../core/hex/hex';
import { centerOf, middleHexOf } from '../../../core/hex/positions';
import { centerOfWedge, hexesOfWedges, hexOfWedge, type Wedge, wedgesBeside } from '../../../core/hex/wedges';
import { lowest } from '../../../core/numbers';
import { type Hole, type Sheet, tileAt } from '../../course/course';
import { isShortGrass, type Terrain } from '../../course/terrain';
import { paintHill } from '../paint';
import { terrainOfWedge } from '../paint-shapes';
import { grassOf, hazardsOf, notAnothers, type Patch, patchesAt } from './hole-ground';
import { type HoleShape, lineThrough, SHORTEST_LEG } from './hole-shape';
import { type EdgePoint, HoleWarp } from './hole-warp';
import { type Outline, outlineOf } from './outline';
import { seenFrom } from './stances';
import { uncover } from './uncover';

/** Parts are painted in this order. */
const KINDS = ['fairway', 'tee box', 'hazard', 'small hazard', 'green', 'greenside', 'small greenside'] as const;

export interface Part {
  readonly kind: (typeof KINDS)[number];
  readonly terrain: Terrain;
  readonly wedges: ReadonlySet<Wedge>;
  readonly outline: Outline;
  /** A fairway has its smooth loops here too, measured from the hole's line. */
  readonly edges: readonly (readonly EdgePoint[])[];
  readonly middle: Point;
  /** An island stays an island, where any other fairway gives way to water. */
  readonly isIsland: boolean;
}

export interface Hill {
  readonly slopes: ReadonlyMap<Hex, Direction>;
  readonly middle: Point;
}

export interface HoleParts {
  readonly holeIndex: number;
  readonly hole: Hole;
  readonly first: HoleShape;
  readonly parts: readonly Part[];
  readonly hills: readonly Hill[];
}

export const hasGreen = ({ parts }: HoleParts): boolean => parts.some(({ kind }) => kind === 'green');

/** These sizes are in wedges. */
const LARGEST_TEE_BOX = 90;
const LARGEST_SMALL_HAZARD = 24;

function kindOf({ terrain, wedges }: Patch, { tees }: Hole, green: ReadonlySet<Wedge>): Part['kind'] {
  if (terrain === 'green' && green.has(wedges[0])) return 'green';
  if (isShortGrass(terrain)) {
    const isBox = wedges.length <= LARGEST_TEE_BOX && wedges.some((wedge) => tees.includes(hexOfWedge(wedge)));
    return isBox ? 'tee box' : 'fairway';
  }
  const around = wedges.flatMap(wedgesBeside).flatMap(wedgesBeside).flatMap(wedgesBeside);
  const kind = around.some((wedge) => green.has(wedge)) ? 'greenside' : 'hazard';
  return wedges.length > LARGEST_SMALL_HAZARD ? kind : `small ${kind}`;
}

function firstShapeOf({ tees, cup }: Hole, green: readonly Wedge[], fairway: readonly Wedge[]): HoleShape | null {
  const tee = centerOf(lowest(tees, (each) => -distance(each, cup as Hex)));
  const middle = centerOf(green.length > 0 ? middleHexOf(hexesOfWedges(green)) : (cup as Hex));
  if (gap(tee, middle) < SHORTEST_LEG) return null;
  const line = lineThrough(tee, fairway.map(centerOfWedge), middle);
  const ahead = toward(line[line.length - 2], middle);
  const seen = (point: Point): Point => seenFrom({ at: middle, ahead, right: rightOf(ahead) }, point);
  const { width, height } = boxAround([middle, ...green.map(centerOfWedge)].map(seen));
  const reach = { x: Math.max(1, width / 2), y: Math.max(1, height / 2) };
  const { x, y } = seen(centerOf(cup as Hex));
  return { line, isMirrored: false, widening: 0, green: reach, cup: { x: x / reach.x, y: y / reach.y } };
}

const wedgesOf = (patches: readonly Patch[]): Wedge[] => patches.flatMap(({ wedges }) => wedges);

interface Layers {
  readonly land: Sheet;
  readonly patches: readonly Patch[];
  readonly green: readonly Wedge[];
  readonly hills: readonly (readonly Hex[])[];
}

/** Takes a hole off in layers, so that its fairway closes under its bunkers and runs on under its green. */
function peeled(sheet: Sheet, index: number): Layers {
  const grass = grassOf(sheet, index);
  const { patches: hazards, hills } = hazardsOf(sheet, index, grass);
  const own = new Set([...grass, ...hexesOfWedges(wedgesOf(hazards))].filter(notAnothers(sheet, index)));
  const isOwn = (hex: Hex): boolean => own.has(hex);
  const bare = uncover(paintHill(sheet, hills.flat(), null), wedgesOf(hazards));
  const greens = patchesAt(bare, [sheet.holes[index].cup as Hex], ['green'], isOwn).slice(0, 1);
  const mown = uncover(bare, wedgesOf(greens), ['green']);
  const fairways = patchesAt(mown, [...own], ['fairway', 'green'], isOwn);
  const land = uncover(mown, wedgesOf(fairways), ['fairway', 'green']);
  return { land, patches: [...fairways, ...greens, ...hazards], green: wedgesOf(greens), hills };
}

/** The hole must have a tee and a cup. Returns null if it is too short to have a line. */
export function takenApart(sheet: Sheet, holeIndex: number): (HoleParts & { readonly land: Sheet }) | null {
  const hole = sheet.holes[holeIndex];
  const { land, patches, green, hills } = peeled(sheet, holeIndex);
  const onGreen = new Set(green);
  const sorted = patches
    .map((patch) => ({ ...patch, kind: kindOf(patch, hole, onGreen) }))
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  const fairway = wedgesOf(sorted.filter(({ kind }) => kind === 'fairway')).filter((wedge) => !onGreen.has(wedge));
  const first = firstShapeOf(hole, green, fairway);
  if (!first) return null;
  const warp = new HoleWarp(first, first);
  const parts = sorted.map(({ kind, terrain, wedges }): Part => {
    const [outline, hexes] = [outlineOf(wedges), hexesOfWedges(wedges)];
    return {
      kind,
      terrain,
      wedges: new Set(wedges),
      outline,
      edges: kind === 'fairway' ? outline.smooth.map((loop) => warp.measured(loop)) : [],
      middle: centerOf(hole.tees.find((tee) => kind === 'tee box' && hexes.includes(tee)) ?? middleHexOf(hexes)),
      isIsland: wedges.filter((wedge) => terrainOfWedge(land, wedge) === 'water').length > wedges.length / 2,
    };
  });
  const hillOf = (hexes: readonly Hex[]): Hill => ({
    slopes: new Map(hexes.map((hex) => [hex, tileAt(sheet, hex)?.hill as Direction])),
    middle: centerOf(middleHexOf(hexes)),
  });
  return { land, holeIndex, hole, first, parts, hills: hills.map(hillOf) };
}

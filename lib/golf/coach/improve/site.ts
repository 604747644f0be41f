/** A hole as an architect walks it: its line of play, and what may be built where. */

import { lengthOfLine, pointAlong } from '../../../core/geometry/lines';
import { bearing, minus, type Point, plus, polar } from '../../../core/geometry/plane';
import { disc } from '../../../core/hex/figures';
import { distance, type Hex } from '../../../core/hex/hex';
import { centerOf, hexUnder } from '../../../core/hex/positions';
import { anchorsOf, type Hole, ownersOf, type Sheet, type Tile, terrainAt, tileAt } from '../../course/course';
import { isOpenGround, isOut, type Terrain } from '../../course/terrain';
import { changedHexes, updateTiles } from '../../edit/paint';
import { type Figure, type Knot, paintFigure, ribbon, rounded } from '../../edit/paint-shapes';

/** Nothing but grass comes this near a tee. */
const TEE_ROOM = 2;
/** A figure that loses more of itself to other holes' ground would look cut off. */
const MOST_CUT_OFF = 0.12;
/** A hazard that covers more of another one would leave scraps of it. */
const MOST_BURIED = 0.1;
const FEWEST_HEXES = 3;

export class Site {
  readonly hole: Hole;
  readonly cup: Point;
  /** From the tee, by way of where the best play lands, to the cup. */
  readonly line: readonly Point[];
  readonly length: number;
  private readonly anchors: ReadonlySet<Hex>;
  /** On or beside a hazard that this search has made. Hazards that run into each other look like an accident. */
  private readonly crowded: ReadonlySet<Hex>;

  constructor(
    readonly sheet: Sheet,
    readonly holeIndex: number,
    private readonly isOwn: (hex: Hex) => boolean,
    stops: readonly Hex[],
    /** As it was before the search. */
    original: Sheet,
  ) {
    this.hole = sheet.holes[holeIndex];
    this.line = stops.map(centerOf);
    this.cup = this.line[this.line.length - 1];
    this.length = lengthOfLine(this.line);
    this.anchors = new Set(ownersOf(sheet).flatMap((owner) => anchorsOf(sheet, owner)));
    const made = changedHexes(original, sheet).filter((hex) => !isOpenGround(this.terrainAt(hex)));
    this.crowded = new Set(made.flatMap((hex) => disc(hex, 1)));
  }

  /** The bearing of play, so far from the tee. */
  headingAt(along: number): number {
    const middle = Math.max(2, Math.min(along, this.length - 2));
    return bearing(minus(pointAlong(this.line, middle + 2), pointAlong(this.line, middle - 2)));
  }

  /** So far from the tee, or behind it, and so far to the right. */
  at(along: number, aside = 0): Point {
    const heading = this.headingAt(along);
    const beyond = along < 0 ? along : Math.max(0, along - this.length);
    return plus(plus(pointAlong(this.line, along), polar(beyond, heading)), polar(aside, heading + 90));
  }

  terrainAt(hex: Hex): Terrain {
    return terrainAt(this.sheet, hex);
  }

  /** How far the green reaches from the cup, in a direction counted from that of the approach. */
  greenReach(degrees: number): number {
    let reach = 0.5;
    while (this.terrainAt(hexUnder(this.fromCup(reach + 0.25, degrees))) === 'green') reach += 0.5;
    return reach;
  }

  fromCup(away: number, degrees: number): Point {
    return plus(this.cup, polar(away, this.headingAt(this.length) + degrees));
  }

  /** In the hole's own ground, in bounds, and no tee, cup or zone. */
  mayChange(hex: Hex): boolean {
    return this.isOwn(hex) && !this.anchors.has(hex) && !isOut((tileAt(this.sheet, hex) as Tile).wedges);
  }

  /** A band through the longest run of these knots that has room. Null if none has. */
  band(knots: readonly Knot[]): Figure | null {
    const hasRoom = (knot: Knot): boolean =>
      [0, 90, 180, 270].every((way) => {
        const hex = hexUnder(plus(knot, polar(knot.radius * 0.7, way)));
        return this.isOwn(hex) && this.terrainAt(hex) !== 'out';
      });
    const runs: Knot[][] = [[]];
    for (const knot of knots) {
      if (hasRoom(knot)) runs[runs.length - 1].push(knot);
      else runs.push([]);
    }
    const [longest] = runs.sort((a, b) => b.length - a.length);
    return longest.length >= Math.ceil(knots.length / 2) ? ribbon(rounded(longest)) : null;
  }

  /** The sheet with a figure painted on it; null if too little of it fits. */
  paint(
    figure: Figure | null,
    terrain: Terrain,
    over: readonly Terrain[],
    onto: Sheet | null = this.sheet,
  ): Sheet | null {
    if (!figure || !onto) return null;
    const isGrass = terrain === 'fairway' || terrain === 'green';
    const fits = (hex: Hex): boolean =>
      this.mayChange(hex) && (isGrass || this.hole.tees.every((tee) => distance(tee, hex) > TEE_ROOM));
    const painted = paintFigure(onto, figure, terrain, over);
    const changed = changedHexes(onto, painted);
    const misfits = changed.filter((hex) => !fits(hex));
    const buried = changed.filter((hex) => !isOpenGround(this.terrainAt(hex)) && this.terrainAt(hex) !== terrain);
    if (!isGrass && (changed.some((hex) => this.crowded.has(hex)) || buried.length > MOST_BURIED * changed.length))
      return null;
    if (changed.length < FEWEST_HEXES || misfits.length > MOST_CUT_OFF * changed.length) return null;
    return updateTiles(painted, misfits, (_, hex) => tileAt(onto, hex) as Tile);
  }
}

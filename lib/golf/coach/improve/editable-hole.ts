import { plus, times } from '../../../core/geometry/plane';
import { disc } from '../../../core/hex/figures';
import { distance, type Hex } from '../../../core/hex/hex';
import { centerOf, hexUnder } from '../../../core/hex/positions';
import { lowest } from '../../../core/numbers';
import { anchorsOf, type Hole, ownersOf, type Sheet, type Tile, terrainAt, tileAt } from '../../course/course';
import { isOpenGround, isOut, type Terrain } from '../../course/terrain';
import { changedHexes, restoreTiles } from '../../edit/paint';
import { paintBand } from '../../edit/paint-shapes';
import { type Band, type Circle, rounded } from '../../shaping/bands';
import { clockHand, HoleFrame } from '../../shaping/hole-frame';

/** Nothing but grass comes this near a tee. */
const TEE_ROOM = 2;
/** A band that loses more of itself to other holes' ground would look cut off. */
const MOST_CUT_OFF = 0.12;
/** A hazard that covers more of another one would leave scraps of it. */
const MOST_BURIED = 0.1;
const FEWEST_HEXES = 3;

/** A tweak works on a hole as it is painted. Its line runs from the tee, by way of where the best play lands, to the cup. */
export class EditableHole extends HoleFrame {
  readonly current: Hole;
  private readonly anchors: ReadonlySet<Hex>;
  /** These hexes are on or beside a hazard that this search has made. Hazards that run into each other look like an accident. */
  private readonly crowded: ReadonlySet<Hex>;

  constructor(
    readonly sheet: Sheet,
    readonly holeIndex: number,
    private readonly isOwn: (hex: Hex) => boolean,
    waypoints: readonly Hex[],
    /** The sheet as it was before the search. */
    original: Sheet,
  ) {
    super(waypoints.map(centerOf));
    this.current = sheet.holes[holeIndex];
    this.anchors = new Set(ownersOf(sheet).flatMap((owner) => anchorsOf(sheet, owner)));
    const made = changedHexes(original, sheet).filter((hex) => !isOpenGround(this.terrainAt(hex)));
    this.crowded = new Set(made.flatMap((hex) => disc(hex, 1)));
  }

  terrainAt(hex: Hex): Terrain {
    return terrainAt(this.sheet, hex);
  }

  greenReach(hour: number): number {
    let reach = 0.5;
    while (this.terrainAt(hexUnder(this.fromCup(hour, reach + 0.25))) === 'green') reach += 0.5;
    return reach;
  }

  /** Tells whether a hex is in the hole's own ground and in bounds, and holds no tee, cup or zone. */
  mayChange(hex: Hex): boolean {
    return this.isOwn(hex) && !this.anchors.has(hex) && !isOut((tileAt(this.sheet, hex) as Tile).wedges);
  }

  /** Tells whether a hex has to stay as it is, even when the hole's tees move. */
  isFixed = (hex: Hex): boolean => !this.mayChange(hex) && !this.current.tees.includes(hex);

  /** Returns the sheet with the band painted on it, or null if too little of the band fits. */
  paint(whole: Band, terrain: Terrain, over: readonly Terrain[], onto: Sheet | null = this.sheet): Sheet | null {
    const band = this.longestPartWithRoom(whole);
    if (band.length < whole.length / 2 || !onto) return null;
    const isGrass = terrain === 'fairway' || terrain === 'green';
    const fits = (hex: Hex): boolean =>
      this.mayChange(hex) && (isGrass || this.current.tees.every((tee) => distance(tee, hex) > TEE_ROOM));
    const painted = paintBand(onto, rounded(band), terrain, over);
    const changed = changedHexes(onto, painted);
    const misfits = changed.filter((hex) => !fits(hex));
    const buried = changed.filter((hex) => !isOpenGround(this.terrainAt(hex)) && this.terrainAt(hex) !== terrain);
    if (!isGrass && (changed.some((hex) => this.crowded.has(hex)) || buried.length > MOST_BURIED * changed.length))
      return null;
    if (changed.length < FEWEST_HEXES || misfits.length > MOST_CUT_OFF * changed.length) return null;
    return restoreTiles(painted, misfits, onto);
  }

  private longestPartWithRoom(band: Band): Band {
    const hasRoom = (circle: Circle): boolean =>
      [0, 3, 6, 9]
        .map((hour) => hexUnder(plus(circle, times(clockHand(hour), 0.7 * circle.radius))))
        .every((hex) => this.isOwn(hex) && this.terrainAt(hex) !== 'out');
    const parts: Circle[][] = [[]];
    for (const circle of band) {
      if (hasRoom(circle)) parts[parts.length - 1].push(circle);
      else parts.push([]);
    }
    return lowest(parts, ({ length }) => -length);
  }
}

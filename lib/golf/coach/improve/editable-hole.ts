import { plus, times } from '../../../core/geometry/plane';
import { disc, line } from '../../../core/hex/figures';
import { distance, type Hex } from '../../../core/hex/hex';
import { centerOf, hexUnder } from '../../../core/hex/positions';
import { lowest } from '../../../core/numbers';
import { anchorsOf, type Hole, ownersOf, type Sheet, type Tile, terrainAt, tileAt } from '../../course/course';
import { lockedGroundOf, lockedHexesOf, teeBoxAt } from '../../course/locks';
import { isOpenGround, type Terrain } from '../../course/terrain';
import { cleaned } from '../../edit/clean-ground';
import { changedHexes, restoreTiles, updateTiles } from '../../edit/paint';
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

/** This is what a search knows about a hole's surroundings, and does not change. */
export interface Surroundings {
  readonly holeIndex: number;
  readonly isOwn: (hex: Hex) => boolean;
  /** The sheet as it was before the search. */
  readonly original: Sheet;
  /** The hexes that a usual drive flies. */
  readonly drive: number;
}

/** A tweak works on a hole as it is painted. Its line runs from the tee, by way of where the best play lands, to the cup. */
export class EditableHole extends HoleFrame {
  readonly current: Hole;
  readonly holeIndex: number;
  readonly drive: number;
  private readonly isOwn: (hex: Hex) => boolean;
  private readonly anchors: ReadonlySet<Hex>;
  private readonly locked: ReadonlySet<Hex>;
  /** These hexes are on or beside a hazard that this search has made. Hazards that run into each other look like an accident. */
  private readonly crowded: ReadonlySet<Hex>;

  constructor(
    readonly sheet: Sheet,
    waypoints: readonly Hex[],
    private readonly surroundings: Surroundings,
  ) {
    super(waypoints.map(centerOf));
    ({ holeIndex: this.holeIndex, drive: this.drive, isOwn: this.isOwn } = surroundings);
    this.current = sheet.holes[this.holeIndex];
    this.anchors = new Set(ownersOf(sheet).flatMap((owner) => anchorsOf(sheet, owner)));
    this.locked = lockedGroundOf(surroundings.original);
    const made = changedHexes(surroundings.original, sheet).filter((hex) => !isOpenGround(this.terrainAt(hex)));
    this.crowded = new Set(made.flatMap((hex) => disc(hex, 1)));
  }

  /** Returns the same hole, with a line that runs straight from the tee to the cup. */
  straightened(): EditableHole {
    return new EditableHole(this.sheet, [this.line[0], this.cup].map(hexUnder), this.surroundings);
  }

  hasLockedTees(): boolean {
    return this.current.tees.some((tee) => this.locked.has(tee));
  }

  /** Tells whether the straight way from a tee to the cup leads over a hazard that is locked. */
  carriesLock(tee = this.current.tees[0]): boolean {
    const locked = lockedHexesOf(this.surroundings.original);
    return line(tee, this.current.cup as Hex).some((hex) => locked.has(hex) && !isOpenGround(this.terrainAt(hex)));
  }

  /** Returns how far the locked ground reaches to one side of the line, in hexes. */
  lockedReach(along: number, side: number): number {
    let reach = 0;
    while (this.locked.has(hexUnder(this.at(along, side * reach)))) reach += 0.5;
    return reach;
  }

  hasLockedFairway(): boolean {
    const boxes = this.current.tees.flatMap((tee) => [tee, ...teeBoxAt(this.sheet, tee)]);
    return [...lockedHexesOf(this.surroundings.original)].some(
      (hex) => this.terrainAt(hex) === 'fairway' && this.isOwn(hex) && !boxes.includes(hex),
    );
  }

  terrainAt(hex: Hex): Terrain {
    return terrainAt(this.sheet, hex);
  }

  greenReach(hour: number): number {
    let reach = 0.5;
    while (this.terrainAt(hexUnder(this.fromCup(hour, reach + 0.25))) === 'green') reach += 0.5;
    return reach;
  }

  /** Tells whether a hex is in the hole's own ground and in bounds, is not locked, and holds no tee, cup or zone. */
  mayChange(hex: Hex): boolean {
    return this.isOwn(hex) && !this.anchors.has(hex) && !this.locked.has(hex) && this.terrainAt(hex) !== 'out';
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
    // A band may run up to what is locked, as long as most of it is left.
    const cutOff = misfits.length - misfits.filter((hex) => this.locked.has(hex)).length / 2;
    // Grass that is there already is as good as new.
    if ((changed.length < FEWEST_HEXES && terrain !== 'fairway') || cutOff > MOST_CUT_OFF * changed.length) return null;
    return restoreTiles(painted, misfits, onto);
  }

  /** Sweeps up the teeth and crumbs that an edit has left. Hazards that were there stay, however small. */
  swept(painted: Sheet): Sheet {
    const near = changedHexes(this.sheet, painted).flatMap((hex) => disc(hex, 1));
    const hexes = near.filter((hex) => this.mayChange(hex) && this.terrainAt(hex) !== 'green');
    const hazards = hexes.filter((hex) => !isOpenGround(this.terrainAt(hex)));
    const ground = cleaned(new Map(hexes.map((hex) => [hex, (tileAt(painted, hex) as Tile).wedges])), hazards);
    return updateTiles(painted, ground.keys(), (tile, hex) => ({ ...tile, wedges: ground.get(hex) ?? tile.wedges }));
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

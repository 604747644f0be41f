import type { Point } from '@/lib/core/geometry/plane';
import type { Direction, Hex } from '@/lib/core/hex/hex';
import type { PaperName } from '@/lib/core/print/paper';
import type { Course, Owner, Sheet } from '@/lib/golf/course/course';
import type { Decoration, MapDrawing, PathStyle } from '@/lib/golf/course/decorations/decorations';
import type { Difficulty, Terrain } from '@/lib/golf/course/terrain';
import type { Floating } from '@/lib/golf/edit/floating';
import type { HoleReshaping } from '@/lib/golf/edit/reshape/lift-hole';
import type { PatchReshaping } from '@/lib/golf/edit/reshape/lift-patch';
import type { StampName } from '@/lib/golf/edit/stamps';

export type ToolId =
  | 'select'
  | 'pan'
  | 'fairway'
  | 'brush'
  | 'outline'
  | 'wedge'
  | 'line'
  | 'fill'
  | 'stamp'
  | 'hill'
  | 'eraser'
  | 'eyedropper'
  | 'tee'
  | 'cup'
  | 'area'
  | 'zone'
  | 'decorate'
  | 'pages'
  | 'ruler'
  | 'picture';

export const PANELS = ['holes', 'report', 'rules', 'look', 'about'] as const;
export const SELECT_MODES = ['rectangle', 'lasso'] as const;
export const BRUSH_SIZES = [1, 2, 3, 4] as const;

export interface Selection {
  readonly hexes: ReadonlySet<Hex>;
  /** While the sheet is still `result`, the selection can move again and uncover what it lies on. */
  readonly afloat?: { readonly floating: Floating; readonly result: Sheet };
}

export type AnyReshaping = HoleReshaping | PatchReshaping;

/** A tag shows what a drag makes of the current hole, beside where the hand is or last was. */
export interface Drag {
  readonly before: Course;
  readonly at: Point;
  /** This says why the hole does not follow the hand. */
  readonly obstacle?: string;
  /** While the hand is down, the map shows this land, and only what is dragged is drawn anew on top of it. */
  readonly land?: Sheet;
  /** This hole is dragged with its tees, its cup and its marker. */
  readonly holeIndex?: number;
}

/** None of this is part of the course. Undo brings back only the selection. */
export interface GolfState {
  readonly tool: ToolId;
  readonly terrain: Terrain;
  readonly brushSize: number;
  /** Stamps face this way, and so does a hill that is clicked instead of dragged. */
  readonly facing: Direction;
  readonly stamp: StampName;
  readonly selectMode: (typeof SELECT_MODES)[number];
  /** While this is true, the hill, area and zone brushes take away. */
  readonly removing: boolean;
  readonly sheetIndex: number;
  /** The panel and the Pages tool work on this page of the sheet. */
  readonly pageIndex: number;
  /** Pages are sized for this paper. */
  readonly paper: PaperName;
  readonly showsWalks: boolean;
  /** The tools work on this hole, or on the range. */
  readonly owner: Owner;
  readonly zoneIndex: number;
  readonly selection: Selection | null;
  /** The handles are on the current hole, or on the newest patch of `reshapings`. */
  readonly held: 'hole' | 'patch' | null;
  /** These are the holes and patches that were lifted lately, the newest first, each with the land that lies under it. */
  readonly reshapings: readonly AnyReshaping[];
  readonly drag: Drag | null;
  /** The Decorate tool puts down this kind. */
  readonly decorationKind: Decoration['kind'];
  readonly figure: MapDrawing['figure'];
  readonly pathStyle: PathStyle;
  /** This is the index of the selected decoration. Only one of `selection`, `held` and this is ever set. */
  readonly picked: number | null;
  /** The selected label has been written, but not yet finished with Enter or a click. */
  readonly isWritingLabel: boolean;
  /** The map is drawn, and the report worked out, for this difficulty. */
  readonly difficulty: Difficulty;
  readonly panel: (typeof PANELS)[number];
  /** A problem or a finding points at these hexes. */
  readonly pointedAt: readonly Hex[];
}

export const FIRST_STATE: GolfState = {
  tool: 'select',
  terrain: 'fairway',
  brushSize: 2,
  facing: 0,
  stamp: 'bunker',
  selectMode: 'rectangle',
  removing: false,
  sheetIndex: 0,
  pageIndex: 0,
  paper: 'a4',
  showsWalks: false,
  owner: 0,
  zoneIndex: 0,
  selection: null,
  held: null,
  reshapings: [],
  drag: null,
  decorationKind: 'label',
  figure: 'clubhouse',
  pathStyle: 'trail',
  picked: null,
  isWritingLabel: false,
  difficulty: 'standard',
  panel: 'holes',
  pointedAt: [],
};

export const hasSelection = ({ selection, held, picked }: GolfState): boolean => (selection ?? held ?? picked) !== null;

export const NOTHING_SELECTED = { selection: null, held: null, picked: null } as const;

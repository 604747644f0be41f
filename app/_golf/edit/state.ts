import type { Direction, Hex } from '@/lib/core/hex/hex';
import type { PaperName } from '@/lib/core/print/paper';
import type { Owner, Sheet } from '@/lib/golf/course/course';
import type { Decoration, MapDrawing, PathStyle } from '@/lib/golf/course/decorations/decorations';
import type { Difficulty, Terrain } from '@/lib/golf/course/terrain';
import type { Floating } from '@/lib/golf/edit/floating';
import type { StampName } from '@/lib/golf/edit/stamps';

export type ToolId =
  | 'select'
  | 'pan'
  | 'fairway'
  | 'brush'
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
export const SELECT_MODES = ['rectangle', 'lasso', 'terrain', 'hole'] as const;
export const BRUSH_SIZES = [1, 2, 3, 4] as const;

export interface Selection {
  readonly hexes: ReadonlySet<Hex>;
  /** While the sheet is still `result`, the selection can move again and uncover what it lies on. */
  readonly afloat?: { readonly floating: Floating; readonly result: Sheet };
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
  /** The Decorate tool puts down this kind. */
  readonly decorationKind: Decoration['kind'];
  readonly figure: MapDrawing['figure'];
  readonly pathStyle: PathStyle;
  /** This is the index of the selected decoration. A decoration and ground are never selected together. */
  readonly picked: number | null;
  /** The map is drawn, and the report worked out, for this difficulty. */
  readonly difficulty: Difficulty;
  readonly panel: (typeof PANELS)[number];
  /** A problem or a finding points at these hexes. */
  readonly pointedAt: readonly Hex[];
}

export const FIRST_STATE: GolfState = {
  tool: 'brush',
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
  decorationKind: 'label',
  figure: 'clubhouse',
  pathStyle: 'trail',
  picked: null,
  difficulty: 'standard',
  panel: 'holes',
  pointedAt: [],
};

export const hasSelection = ({ selection, picked }: GolfState): boolean => selection !== null || picked !== null;

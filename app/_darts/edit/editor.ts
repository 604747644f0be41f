import { createContext, useContext } from 'react';
import { createStore, useStore } from 'zustand';
import type { Workspace } from '@/app/_store/workspace';
import { notify } from '@/app/_ui/notices';
import type { Shape } from '@/lib/core/drawing/shapes';
import type { Point } from '@/lib/core/geometry/plane';
import { type Area, type Board, drawnAreasOf, hasArea, type Landing } from '@/lib/darts/board/board';
import type { BoardFinding } from '@/lib/darts/board/layout-findings';
import { type Chosen, whyNotKept } from '@/lib/darts/edit/areas';
import type { CornerIndex } from '@/lib/darts/edit/corners';
import { STAR_TIPS } from '@/lib/darts/edit/figures';
import { boardCamera, tableBox } from '../board-marks';

export const PANELS = ['rings', 'shapes', 'report', 'about'] as const;

export type ToolId = 'select' | 'points' | 'ellipse' | 'box' | 'polygon' | 'star' | 'freehand';

/** What the designer is holding or pointing at. None of it is part of the board or its history. */
export interface DartsState {
  readonly panel: (typeof PANELS)[number];
  readonly tool: ToolId;
  readonly starTips: number;
  readonly selection: Chosen;
  /** Of the one selected area. */
  readonly corner: CornerIndex | null;
  /** The corners so far of a polygon that is being drawn. */
  readonly polygonCorners: readonly Point[];
  /** The area whose score is being typed. */
  readonly typed: Area | null;
  /** Null while it is parked beside the board. */
  readonly die: Landing | null;
  /** What the tool shows of the gesture, or of what a press would take. */
  readonly guide: readonly Shape[];
  readonly cursor: string | undefined;
  readonly finding: BoardFinding | null;
}

/** What a gesture or a command comes to. */
export interface Effect {
  readonly board?: Board;
  readonly state?: Partial<DartsState>;
}

/** The board editor apart from React: the board, the view, and the designer's hand. */
export class DartsEditor {
  readonly camera = boardCamera();
  readonly store = createStore<DartsState>(() => ({
    panel: 'rings',
    tool: 'select',
    starTips: STAR_TIPS.usual,
    selection: [],
    corner: null,
    polygonCorners: [],
    typed: null,
    die: null,
    guide: [],
    cursor: undefined,
    finding: null,
  }));

  constructor(readonly workspace: Workspace<Board>) {
    if (drawnAreasOf(this.board).length > 0) this.set({ panel: 'shapes' });
    workspace.store.subscribe((now, before) => {
      if (now.history.present !== before.history.present) this.follow(before.history.present, now.wasEdited);
    });
  }

  get board(): Board {
    return this.workspace.design;
  }

  get state(): DartsState {
    return this.store.getState();
  }

  /** Choosing a shape brings its fields into view, unless the report is being watched. */
  set(state: Partial<DartsState>): void {
    const showsFields = state.selection?.length && this.state.panel !== 'report';
    this.store.setState({
      ...(state.selection && { corner: null }),
      ...(showsFields && { panel: 'shapes' }),
      ...state,
    });
  }

  /** One undo step, unless the board would pass a limit. Returns whether it was made. */
  apply(label: string, { board = this.board, state = {} }: Effect, mergeKey?: string): boolean {
    const refusal = board.areas === this.board.areas ? null : whyNotKept(board);
    if (refusal) {
      this.workspace.preview(null);
      notify(`That does not work. ${refusal}`);
      return false;
    }
    this.workspace.edit(label, () => board, mergeKey);
    this.set(state);
    return true;
  }

  /** What the edit adds on top is chosen afterward. */
  add(label: string, board: Board): boolean {
    return this.apply(label, { board, state: { selection: addedTo(this.board, board) } });
  }

  takeTool(tool: ToolId): void {
    const selection = tool === 'select' || tool === 'points' ? this.state.selection : [];
    this.store.setState({ tool, selection, polygonCorners: [], corner: null, guide: [], cursor: undefined });
  }

  dropCorner(): void {
    this.set({ polygonCorners: this.state.polygonCorners.slice(0, -1), guide: [] });
  }

  showAll(): void {
    this.camera.fit(tableBox(this.board));
  }

  /** After an undo, an index may mean another area or none. */
  private follow(before: Board, wasEdited: boolean): void {
    const { selection, corner, typed } = this.state;
    const [old, areas] = [drawnAreasOf(before), drawnAreasOf(this.board)];
    const isReordered =
      !wasEdited && selection.some((index) => areas.includes(old[index]) && areas[index] !== old[index]);
    const isKept = old.length === areas.length && !isReordered;
    this.store.setState({
      selection: isKept ? selection : [],
      corner: isKept && wasEdited ? corner : null,
      typed: typed && hasArea(this.board, typed) ? typed : null,
      finding: null,
    });
  }
}

export const addedTo = (before: Board, after: Board): Chosen =>
  [...drawnAreasOf(after).keys()].slice(drawnAreasOf(before).length);

export const EditorContext = createContext<DartsEditor | null>(null);

export const useEditor = (): DartsEditor => useContext(EditorContext) as DartsEditor;

export const useEditorState = <Key extends keyof DartsState>(key: Key): DartsState[Key] =>
  useStore(useEditor().store, (state) => state[key]);

import type { Pointer } from '@/app/_canvas/pointer-input';
import { Editor } from '@/app/_editor/editor';
import type { Workspace } from '@/app/_store/workspace';
import { notify } from '@/app/_ui/notices';
import { LIMITS } from '@/lib/core/file/limits';
import { clamp } from '@/lib/core/numbers';
import { type Board, drawnAreasOf, hasArea } from '@/lib/darts/board/board';
import { whyNotKept } from '@/lib/darts/edit/areas';
import { boardCamera, paperBox } from '../board-marks';
import { dartsWorker } from '../darts-worker';
import { addedTo, type DartsState, FIRST_STATE, type ToolId } from './state';
import { TOOLS } from './tools';
import type { DartsContext, DartsGesture, DartsTool } from './tools/tool';

const withinLimits = (at: Pointer): Pointer => ({
  ...at,
  x: clamp(at.x, -LIMITS.radiusMm, LIMITS.radiusMm),
  y: clamp(at.y, -LIMITS.radiusMm, LIMITS.radiusMm),
});

export class DartsEditor extends Editor<Board, DartsState, DartsContext> {
  readonly clearedByPress = { typed: null, finding: null };
  /** This worker lays the board out, and then finds its problems, for which it has the faces at hand. */
  readonly layoutWorker = dartsWorker();
  /** This is the last board that was laid out. */
  laidOut: Board | null = null;

  constructor(readonly workspace: Workspace<Board>) {
    super(workspace, boardCamera(), FIRST_STATE);
    if (drawnAreasOf(this.document).length > 0) this.set({ panel: 'shapes' });
    workspace.onChange((before, wasEdited) => this.follow(before, wasEdited));
  }

  get document(): Board {
    return this.workspace.work;
  }

  get tool(): DartsTool {
    return TOOLS[this.state.tool];
  }

  contextOf(board: Board): DartsContext {
    return { board, laidOut: this.laidOut, state: this.state, pixel: this.pixel };
  }

  /** Selecting a shape brings its fields into view, unless the report is being watched. */
  override set(state: Partial<DartsState>): void {
    const showsFields = state.selection?.length && this.state.panel !== 'report';
    super.set({ ...(state.selection && { corner: null }), ...(showsFields && { panel: 'shapes' }), ...state });
  }

  takeTool(tool: ToolId): void {
    const selection = tool === 'select' || tool === 'points' ? this.state.selection : [];
    this.store.setState({ tool, selection, polygonCorners: [], corner: null });
  }

  override gestureAt(at: Pointer): DartsGesture | null {
    const start = withinLimits(at);
    const gesture = super.gestureAt(start);
    return gesture && { ...gesture, drag: (to) => gesture.drag(withinLimits(to), start) };
  }

  override tap(): boolean {
    this.set({ selection: [] });
    return false;
  }

  preview(board: Board | null): void {
    this.workspace.preview(board);
  }

  protected record(label: string, board: Board, mergeKey?: string): boolean {
    const refusal = board.areas === this.document.areas ? null : whyNotKept(board);
    if (refusal) notify(`That does not work. ${refusal}`);
    else this.workspace.edit(label, () => board, mergeKey);
    return !refusal;
  }

  /** Makes an edit that adds areas on top, and selects them. */
  add(label: string, board: Board): boolean {
    return this.apply(label, { document: board, state: { selection: addedTo(this.document, board) } });
  }

  dropCorner(): void {
    this.set({ polygonCorners: this.state.polygonCorners.slice(0, -1) });
  }

  showAll(): void {
    this.camera.fit(paperBox(this.document));
  }

  /** After an undo, an index may mean another area or none. */
  private follow(before: Board, wasEdited: boolean): void {
    const { selection, corner, typed } = this.state;
    const [old, areas] = [drawnAreasOf(before), drawnAreasOf(this.document)];
    const isReordered =
      !wasEdited && selection.some((index) => areas.includes(old[index]) && areas[index] !== old[index]);
    const isKept = old.length === areas.length && !isReordered;
    this.store.setState({
      selection: isKept ? selection : [],
      corner: isKept && wasEdited ? corner : null,
      typed: typed && hasArea(this.document, typed) ? typed : null,
      finding: null,
    });
  }
}

import { Camera } from '@/app/_canvas/camera';
import type { Pointer } from '@/app/_canvas/pointer-input';
import { Editor } from '@/app/_editor/editor';
import type { Hover } from '@/app/_editor/gesture';
import { editWithPictures } from '@/app/_shell/own-pictures';
import type { Workspace } from '@/app/_store/workspace';
import { announce, notify } from '@/app/_ui/notices';
import { rememberPrinterSetting } from '@/app/_ui/printer-settings';
import { type Box, inset, longerSideOf, minus, type Point, plus } from '@/lib/core/geometry/plane';
import { blockAround, contains, isWholeOf } from '@/lib/core/hex/grid';
import { colOf, type Hex, hexAt, rowOf } from '@/lib/core/hex/hex';
import { hexName } from '@/lib/core/hex/names';
import { boxOfBlock, centerOf, hexUnder } from '@/lib/core/hex/positions';
import type { PaperName } from '@/lib/core/print/paper';
import type { Course, Sheet } from '@/lib/golf/course/course';
import { type Decoration, ownPicturesOf } from '@/lib/golf/course/decorations/decorations';
import type { CourseHole } from '@/lib/golf/course/holes-of-course';
import { layOutMap } from '@/lib/golf/drawing/map-layout';
import { framesOf } from '@/lib/golf/edit/frames';
import { updateSheet } from '@/lib/golf/edit/paint';
import { whyNoRoom } from '@/lib/golf/edit/sheets';
import { tidied, withNewGrassJoined } from '@/lib/golf/edit/tidy';
import { analysisWorker } from '../analysis-worker';
import { highlight } from '../highlight';
import { MeanScores } from './figures/mean-scores';
import { ParFollower } from './figures/par-follower';
import { FIRST_STATE, type GolfState, NOTHING_SELECTED, type Selection, type ToolId } from './state';
import { TOOLS } from './tools';
import type { GolfContext, GolfEffect, GolfGesture, GolfTool } from './tools/tool';

/** Edits a course. Its tools work on the one sheet that is shown. */
export class GolfEditor extends Editor<Sheet, GolfState, GolfContext> {
  readonly clearedByPress = { pointedAt: FIRST_STATE.pointedAt, drag: null };
  readonly meanScores = new MeanScores(analysisWorker());
  /** Each state of a sheet remembers its selection, so that undo brings back the ground that it floated over. */
  private readonly selections = new WeakMap<Sheet, Selection | null>();

  constructor(readonly workspace: Workspace<Course>) {
    super(workspace, new Camera(2, 160), FIRST_STATE);
    this.camera.fit(this.wholeSheet());
    workspace.onChange((before, wasEdited) => this.follow(before, wasEdited));
    new ParFollower(workspace, this.meanScores.of, () => this.runner.isRunning);
    this.store.subscribe(({ selection }, before) => selection !== before.selection && this.noteSelection());
  }

  get course(): Course {
    return this.workspace.work;
  }

  get sheet(): Sheet {
    return sheetIn(this.course, this.state);
  }

  get document(): Sheet {
    return this.sheet;
  }

  get tool(): GolfTool {
    return TOOLS[this.state.tool];
  }

  get pickedDecoration(): Decoration | undefined {
    return this.sheet.decorations?.[this.state.picked ?? -1];
  }

  /** Returns null unless the pointer is on the sheet. */
  get hexUnderPointer(): Hex | null {
    const { at } = this.runner.pointer.getState();
    return at && contains(this.sheet, hexUnder(at)) ? hexUnder(at) : null;
  }

  contextOf(sheet: Sheet): GolfContext {
    return { course: this.course, sheet, state: this.state, pixel: this.pixel };
  }

  override set(state: Partial<GolfState>): void {
    const selects = (state.selection ?? state.held ?? state.picked ?? null) !== null;
    // Handles and their tag are of no use under another tool.
    const puts = state.tool && state.tool !== this.state.tool && state.tool !== 'select' && { held: null, drag: null };
    super.set({ ...(selects && NOTHING_SELECTED), ...puts, ...state });
  }

  takeTool(tool: ToolId): void {
    const turnsToPages = tool === 'pages' && this.state.tool !== 'pages';
    this.set({
      tool,
      removing: false,
      ...(tool === 'decorate' ? { panel: 'look', selection: null } : { picked: null }),
    });
    if (!turnsToPages) return;
    this.set({ panel: 'holes', selection: null });
    this.camera.fit(this.wholeSheet());
  }

  /** The choice lasts, so that a course that is framed for Letter is also printed on it. */
  choosePaper(paper: PaperName): void {
    this.set({ paper });
    rememberPrinterSetting('paper', paper);
  }

  override gestureAt(at: Pointer): GolfGesture | null {
    const tool = at.alt && this.tool.options.includes('terrain') ? TOOLS.eyedropper : this.tool;
    const gesture = this.handleAt(at) ?? tool.begin?.(this.context, at);
    if (!gesture) return null;
    const finish = (last: GolfEffect): GolfEffect => {
      if (!last.document || last.document === this.sheet) return gesture.finish?.(last) ?? last;
      if (!last.remark)
        announce(`${gesture.label ?? tool.label}: done at ${hexName(this.hexUnderPointer ?? hexUnder(at))}.`);
      const effect = tool.keepsAreas
        ? last
        : { ...last, document: tidied(this.sheet, withNewGrassJoined(this.sheet, last.document)) };
      return gesture.finish?.(effect) ?? effect;
    };
    return { label: tool.label, ...gesture, finish };
  }

  /** Some gestures are too slow to begin at every move of the mouse, so the tools say what they would touch. */
  override hoverAt(at: Pointer): Hover | null {
    const hex = hexUnder(at);
    const handle = this.hoverOnHandle(at);
    if (handle || !contains(this.sheet, hex)) return handle;
    return { guide: this.tool.hover?.(this.context, at) ?? highlight([hex]) };
  }

  /** A handle moves from hex to hex, as the keyboard's pointer does. */
  override stepFrom(at: Point, { x, y }: Point): Point {
    const hex = hexUnder(at);
    return plus(at, minus(centerOf(hexAt(colOf(hex) + x, rowOf(hex) + y)), centerOf(hex)));
  }

  preview(sheet: Sheet | null): void {
    this.workspace.preview(sheet && this.courseWith(sheet));
  }

  /** A sheet that has gained land, pages or a picture is refused if the file has no room for them. */
  protected record(label: string, sheet: Sheet, mergeKey?: string): boolean {
    const refusal = sheet.pages !== this.sheet.pages && whyNoRoom(this.course, sheet, 0, this.state.sheetIndex);
    if (refusal) {
      notify(refusal);
      return false;
    }
    if (ownPicturesOf(sheet.decorations).length > ownPicturesOf(this.sheet.decorations).length)
      return editWithPictures(this.workspace, label, () => this.courseWith(sheet));
    this.editSheet(label, () => sheet, mergeKey);
    return true;
  }

  editSheet(label: string, change: (sheet: Sheet) => Sheet, mergeKey?: string): void {
    const { sheetIndex } = this.state;
    this.workspace.edit(
      label,
      (course) => updateSheet(course, sheetIndex, change),
      mergeKey && `${mergeKey} ${sheetIndex}`,
    );
  }

  wholeSheet(): Box {
    const { box } = layOutMap(this.sheet);
    // The Pages tool has buttons beyond the edge.
    return inset(box, this.state.tool === 'pages' ? -0.06 * longerSideOf(box) : 0);
  }

  showSheet(sheetIndex: number): void {
    if (sheetIndex === this.state.sheetIndex || !this.course.sheets[sheetIndex]) return;
    this.runner.cancel();
    this.runner.hover(null);
    this.set({ sheetIndex, pageIndex: 0, owner: 0, zoneIndex: 0, ...NOTHING_SELECTED, drag: null, pointedAt: [] });
    this.camera.fit(this.wholeSheet());
  }

  /** Makes a hole the current one, together with its sheet and its page. */
  showHole({ sheetIndex, pageIndex, holeIndex, hole }: CourseHole): void {
    if (sheetIndex === this.state.sheetIndex && holeIndex === this.state.owner) return;
    this.showSheet(sheetIndex);
    this.set({ pageIndex, owner: holeIndex, drag: null });
    if (this.sheet.pages && hole.cup !== null) this.camera.reveal(centerOf(hole.cup));
  }

  zoomTo(hexes: Iterable<Hex>, margin: number): void {
    const block = blockAround(hexes);
    if (block.cols > 0) this.camera.fit(inset(boxOfBlock(block), -margin));
  }

  pointAt(hexes: readonly Hex[]): void {
    this.set({ pointedAt: hexes });
    this.runner.pointer.setState({ at: hexes.length > 0 ? centerOf(hexes[0]) : null });
    this.zoomTo(hexes, 8);
  }

  private courseWith(sheet: Sheet): Course {
    return updateSheet(this.course, this.state.sheetIndex, () => sheet);
  }

  private noteSelection(): void {
    const { selection } = this.state;
    this.selections.set(selection?.afloat?.result ?? this.sheet, selection);
  }

  /** Keeps the state valid for the course, and brings an undone or redone change into view. */
  private follow(before: Course, wasEdited: boolean): void {
    const { sheets } = this.course;
    const shown = sheetIn(before, this.state);
    const changed = wasEdited ? [] : sheetsNewSince(before, this.course);
    // Where all sheets are new, as from another tab, none stands out.
    const index =
      changed.length === 1 ? sheets.indexOf(changed[0]) : Math.min(this.state.sheetIndex, sheets.length - 1);
    const earlier = this.selections.get(sheets[index]) ?? null;
    this.showSheet(index);
    const { sheet } = this;
    const { owner, selection } = this.state;
    if (owner !== 'range' && owner >= sheet.holes.length) this.set({ owner: Math.max(0, sheet.holes.length - 1) });
    this.set({ pageIndex: Math.min(this.state.pageIndex, framesOf(sheet).length - 1) });
    if (!wasEdited && sheet.decorations?.length !== shown.decorations?.length) this.set({ picked: null });
    if (!wasEdited || sheet.holes.length < shown.holes.length) this.set({ drag: null });
    if (sheet.holes.length < shown.holes.length) this.set({ held: null });
    if (!wasEdited && sheet !== shown) this.set({ selection: earlier });
    else if (selection && !this.selections.has(sheet)) this.selections.set(sheet, selection);
    if (isWholeOf(shown, sheet)) return;
    // Hexes may have got other names, so what was selected is no longer there.
    if (wasEdited) this.set({ selection: null, pointedAt: [] });
    this.camera.fit(this.wholeSheet());
  }
}

function sheetsNewSince(before: Course, now: Course): Sheet[] {
  const known = new Set(before.sheets);
  return now.sheets.filter((sheet) => !known.has(sheet));
}

/** The course changes before the state follows it, so the index may be a step behind. */
export const sheetIn = (course: Course, { sheetIndex }: Pick<GolfState, 'sheetIndex'>): Sheet =>
  course.sheets[Math.min(sheetIndex, course.sheets.length - 1)];

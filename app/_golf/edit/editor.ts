import { createStore } from 'zustand';
import { editWithPictures } from '@/app/_shell/own-pictures';
import { Camera } from '@/app/_stage/camera';
import type { Workspace } from '@/app/_store/workspace';
import type { Shape } from '@/lib/core/drawing/shapes';
import { type Box, inset } from '@/lib/core/geometry/plane';
import { blockAround } from '@/lib/core/hex/grid';
import type { Hex } from '@/lib/core/hex/hex';
import { boxOfBlock } from '@/lib/core/hex/positions';
import { withFields } from '@/lib/core/lists';
import type { Course, Sheet } from '@/lib/golf/course/course';
import { type Ornament, ownPicturesOf } from '@/lib/golf/course/ornaments';
import { layOutMap } from '@/lib/golf/drawing/map';
import { updateSheet } from '@/lib/golf/edit/paint';
import { FIRST_STATE, type GolfState, type Selection } from './state';

/** What follows the pointer. It has a store of its own, since it changes far more often than the state. */
interface Cursor {
  readonly hex: Hex | null;
  readonly guide: readonly Shape[];
  /** Hexes that a problem or a finding points at. */
  readonly pointedAt: readonly Hex[];
}

/** Holds the editor's state together. Tools, commands and panels all work through it. */
export class GolfEditor {
  readonly store = createStore<GolfState>(() => FIRST_STATE);
  readonly cursor = createStore<Cursor>(() => ({ hex: null, guide: [], pointedAt: [] }));
  readonly camera = new Camera(2, 160);
  /** What was selected on each state of a sheet. Undo brings it back, with the ground that it floated over. */
  private readonly selections = new WeakMap<Sheet, Selection | null>();

  constructor(readonly workspace: Workspace<Course>) {
    this.camera.fit(this.wholeSheet());
    workspace.store.subscribe(({ history, wasEdited }, before) => {
      if (history !== before.history) this.followCourse(before.history.present, wasEdited);
    });
    this.store.subscribe(({ selection }, before) => selection !== before.selection && this.noteSelection());
  }

  get course(): Course {
    return this.workspace.design;
  }

  get state(): GolfState {
    return this.store.getState();
  }

  get sheet(): Sheet {
    return sheetIn(this.course, this.state);
  }

  get pickedOrnament(): Ornament | undefined {
    return this.sheet.ornaments?.[this.state.picked ?? -1];
  }

  set(state: Partial<GolfState>): void {
    const dropped = state.selection ? { picked: null } : typeof state.picked === 'number' && { selection: null };
    this.store.setState((now) => withFields(now, { ...state, ...dropped }), true);
  }

  editSheet(label: string, change: (sheet: Sheet) => Sheet, mergeKey?: string): void {
    const { sheetIndex } = this.state;
    this.workspace.edit(
      label,
      (course) => updateSheet(course, sheetIndex, change),
      mergeKey && `${mergeKey} ${sheetIndex}`,
    );
  }

  /** For a sheet that may have got pictures. Returns false, and says why, if the file has no room for them. */
  replaceSheet(label: string, sheet: Sheet): boolean {
    const change = (course: Course): Course => updateSheet(course, this.state.sheetIndex, () => sheet);
    if (ownPicturesOf(sheet.ornaments).length > ownPicturesOf(this.sheet.ornaments).length)
      return editWithPictures(this.workspace, label, change);
    this.workspace.edit(label, change);
    return true;
  }

  wholeSheet(): Box {
    return layOutMap(this.sheet).box;
  }

  showSheet(sheetIndex: number): void {
    if (sheetIndex === this.state.sheetIndex || !this.course.sheets[sheetIndex]) return;
    this.set({ sheetIndex, owner: 0, zoneIndex: 0, selection: null, picked: null });
    this.cursor.setState({ hex: null, guide: [], pointedAt: [] });
    this.camera.fit(this.wholeSheet());
  }

  zoomTo(hexes: Iterable<Hex>, margin: number): void {
    const block = blockAround(hexes);
    if (block.cols > 0) this.camera.fit(inset(boxOfBlock(block), -margin));
  }

  pointAt(hexes: readonly Hex[]): void {
    this.cursor.setState({ pointedAt: hexes, hex: hexes[0] ?? null });
    this.zoomTo(hexes, 8);
  }

  private noteSelection(): void {
    const { selection } = this.state;
    this.selections.set(selection?.afloat?.result ?? this.sheet, selection);
  }

  /** Keeps the state valid for the course, and brings an undone or redone change into view. */
  private followCourse(before: Course, wasEdited: boolean): void {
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
    if (!wasEdited && sheet.ornaments?.length !== shown.ornaments?.length) this.set({ picked: null });
    if (!wasEdited && sheet !== shown) this.set({ selection: earlier });
    else if (selection && !this.selections.has(sheet)) this.selections.set(sheet, selection);
    if (shown.cols !== sheet.cols || shown.rows !== sheet.rows) this.camera.fit(this.wholeSheet());
  }
}

function sheetsNewSince(before: Course, now: Course): Sheet[] {
  const known = new Set(before.sheets);
  return now.sheets.filter((sheet) => !known.has(sheet));
}

/** A course and the state are told of a change one after the other, so the index may be a step behind. */
export const sheetIn = (course: Course, { sheetIndex }: Pick<GolfState, 'sheetIndex'>): Sheet =>
  course.sheets[Math.min(sheetIndex, course.sheets.length - 1)];

import {
  ClipboardPaste,
  Copy,
  Dices,
  FlipVertical2,
  LandPlot,
  Maximize2,
  Minimize2,
  RotateCw,
  Scissors,
  Spline,
  Trash2,
} from 'lucide-react';
import { zoomCommands } from '@/app/_canvas/zoom-commands';
import { toolCommand } from '@/app/_editor/ToolRail';
import { pathTo, type Router } from '@/app/_shell/routes';
import type { Command } from '@/app/_ui/commands';
import { announce, notify } from '@/app/_ui/notices';
import { hexesIn } from '@/lib/core/hex/grid';
import { turn } from '@/lib/core/hex/hex';
import { DIRECTION_WORDS } from '@/lib/core/hex/names';
import { clamp } from '@/lib/core/numbers';
import { capitalize } from '@/lib/core/words';
import { firstHoleNumber, ownerName } from '@/lib/golf/course/course';
import type { Decoration } from '@/lib/golf/course/decorations/decorations';
import { TERRAINS, type Terrain, terrainName } from '@/lib/golf/course/terrain';
import { mirroredDecoration, turnedDecoration, updateDecoration } from '@/lib/golf/edit/decorations';
import { type Floating, mirrorFloating, turnFloating } from '@/lib/golf/edit/floating';
import { hexesOfOwner } from '@/lib/golf/edit/picking';
import { lengthenedHole } from '@/lib/golf/edit/reshape/hole-shape';
import { softenEdges } from '@/lib/golf/edit/soften';
import { copySelection, deleteSelection, pasteLastCopy } from './clipboard';
import type { GolfEditor } from './editor';
import { withHeldHole, withHeldMirrored, withHeldTurned } from './reshape/commands';
import { floatingOf, landed } from './selection';
import { BRUSH_SIZES, hasSelection, NOTHING_SELECTED } from './state';
import { ALL_TOOLS, TOOLS } from './tools';
import type { GolfContext, GolfEffect } from './tools/tool';

export const terrainCommand = (editor: GolfEditor, terrain: Terrain): Command => ({
  id: terrain,
  label: capitalize(terrainName(terrain)),
  keys: [String(TERRAINS.indexOf(terrain) + 1)],
  run() {
    const { tool } = editor.state;
    editor.set({
      terrain,
      picked: null,
      tool: tool !== 'eyedropper' && TOOLS[tool].options.includes('terrain') ? tool : 'brush',
    });
    announce(`Painting ${terrainName(terrain)}.`);
  },
});

export const softenCommand = (editor: GolfEditor): Command => ({
  id: 'soften',
  label: 'Soften edges',
  icon: Spline,
  keys: ['shift+s'],
  run() {
    const before = editor.course;
    editor.editSheet('Soften edges', (sheet) => softenEdges(sheet, editor.state.selection?.hexes ?? hexesIn(sheet)));
    if (editor.course === before) notify('There are no blocky edges left to soften.');
  },
});

function reshapeSelection(
  editor: GolfEditor,
  label: string,
  reshape: (floating: Floating) => Floating,
  reshapeDecoration: (decoration: Decoration) => Decoration,
  reshapeHeld: (context: GolfContext) => GolfEffect,
): void {
  const { selection, held, picked } = editor.state;
  if (held) editor.apply(label, reshapeHeld(editor.context));
  if (picked !== null) editor.editSheet(label, (sheet) => updateDecoration(sheet, picked, reshapeDecoration));
  if (selection) editor.apply(label, landed(reshape(floatingOf(editor.sheet, selection))));
}

function turnSelectionOrFacing(editor: GolfEditor): void {
  if (editor.pickedDecoration || editor.state.held || (editor.state.selection && editor.state.tool === 'select')) {
    reshapeSelection(editor, 'Turn', turnFloating, turnedDecoration, withHeldTurned);
    return;
  }
  editor.set({ facing: turn(editor.state.facing, 1) });
  announce(`Facing ${DIRECTION_WORDS[editor.state.facing]}.`);
}

export function selectionCommands(editor: GolfEditor): Command[] {
  const disabled = !hasSelection(editor.state);
  const copy = (cut: boolean) => (): void => {
    const text = copySelection(editor, cut);
    if (text) navigator.clipboard?.writeText(text).catch(() => undefined);
  };
  return [
    {
      id: 'turn',
      label: 'Turn by 60°',
      icon: RotateCw,
      keys: ['r'],
      repeats: true,
      run: () => turnSelectionOrFacing(editor),
    },
    {
      id: 'mirror',
      label: 'Mirror',
      icon: FlipVertical2,
      keys: ['shift+h'],
      disabled,
      run: () => reshapeSelection(editor, 'Mirror', mirrorFloating, mirroredDecoration, withHeldMirrored),
    },
    { id: 'cut', label: 'Cut', icon: Scissors, keys: ['mod+x'], isNative: true, disabled, run: copy(true) },
    { id: 'copy', label: 'Copy', icon: Copy, keys: ['mod+c'], isNative: true, disabled, run: copy(false) },
    {
      id: 'paste',
      label: 'Paste',
      icon: ClipboardPaste,
      keys: ['mod+v'],
      isNative: true,
      run: () => pasteLastCopy(editor),
    },
    {
      id: 'delete',
      label: 'Delete',
      icon: Trash2,
      keys: ['delete', 'backspace'],
      disabled,
      run: () => deleteSelection(editor),
    },
  ];
}

/** These share their keys with the size of the brush. */
export function lengthCommands(editor: GolfEditor): Command[] {
  const lengthen = (label: string, by: number) => (): void =>
    void editor.apply(
      label,
      withHeldHole(editor.context, (shape) => lengthenedHole(shape, by)),
      'length',
    );
  return [
    {
      id: 'shorter',
      label: 'Shorter hole',
      icon: Minimize2,
      keys: ['['],
      repeats: true,
      run: lengthen('Shorten a hole', -1),
    },
    {
      id: 'longer',
      label: 'Longer hole',
      icon: Maximize2,
      keys: [']'],
      repeats: true,
      run: lengthen('Lengthen a hole', 1),
    },
  ];
}

export function viewCommands(editor: GolfEditor): Command[] {
  const zoomToHole = (): void => {
    const { owner } = editor.state;
    if (owner === 'range' || editor.sheet.holes[owner]) editor.zoomTo(hexesOfOwner(editor.sheet, owner), 1);
  };
  return [
    ...zoomCommands(editor.camera, () => editor.wholeSheet()),
    { id: 'zoom-hole', label: 'Zoom to hole', icon: LandPlot, keys: ['9'], run: zoomToHole },
  ];
}

export const playtestCommand = (editor: GolfEditor, router: Router): Command => ({
  id: 'playtest',
  label: 'Playtest',
  icon: Dices,
  keys: ['p'],
  run() {
    const { owner, sheetIndex } = editor.state;
    const target: Record<string, string> =
      owner === 'range'
        ? { range: `${sheetIndex + 1}` }
        : { hole: `${firstHoleNumber(editor.course, sheetIndex) + owner}` };
    router.push(pathTo('play', editor.workspace.id, target));
  },
});

export function editorCommands(editor: GolfEditor, router: Router): Record<string, Command[]> {
  const resize = (by: number) => (): void => {
    editor.set({ brushSize: clamp(editor.state.brushSize + by, 1, BRUSH_SIZES.length) });
    announce(`Brush size ${editor.state.brushSize}.`);
  };
  const brushSizes: Command[] = [
    { id: 'smaller', label: 'Smaller brush', keys: ['['], repeats: true, run: resize(-1) },
    { id: 'larger', label: 'Larger brush', keys: [']'], repeats: true, run: resize(1) },
  ];
  const nextHole = (): void => {
    const { owner, tool, held } = editor.state;
    // With Select in hand, the first press gives the current hole the handles.
    const takes = tool === 'select' && editor.sheet.holes.length > 0;
    const next =
      owner === 'range' ? 0 : (owner + Number(!takes || held === 'hole')) % Math.max(1, editor.sheet.holes.length);
    editor.set({ owner: next, drag: null, ...(takes && { held: 'hole' }) });
    announce(`${capitalize(ownerName(editor.course, editor.state.sheetIndex, next))}.`);
  };
  return {
    Tools: ALL_TOOLS.map((tool) => toolCommand(editor, tool)),
    Painting: [
      ...TERRAINS.map((terrain) => terrainCommand(editor, terrain)),
      ...(editor.state.held === 'hole' ? [] : brushSizes),
      softenCommand(editor),
    ],
    Selection: [
      {
        id: 'select-all',
        label: 'Select all',
        keys: ['mod+a'],
        run: () => editor.set({ tool: 'select', selection: { hexes: new Set(hexesIn(editor.sheet)) } }),
      },
      ...selectionCommands(editor),
      ...(editor.state.held === 'hole' ? lengthCommands(editor) : []),
      {
        id: 'cancel',
        label: 'Cancel or deselect',
        keys: ['escape', 'shift+escape'],
        run: () => (editor.runner.isRunning ? editor.runner.cancel() : editor.set({ ...NOTHING_SELECTED, drag: null })),
      },
    ],
    View: [
      ...viewCommands(editor),
      { id: 'next-hole', label: 'Next hole', keys: ['n'], run: nextHole },
      {
        id: 'previous-sheet',
        label: 'Previous sheet',
        keys: ['pageup'],
        repeats: true,
        run: () => editor.showSheet(editor.state.sheetIndex - 1),
      },
      {
        id: 'next-sheet',
        label: 'Next sheet',
        keys: ['pagedown'],
        repeats: true,
        run: () => editor.showSheet(editor.state.sheetIndex + 1),
      },
      playtestCommand(editor, router),
    ],
  };
}

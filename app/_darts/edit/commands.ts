import {
  ArrowDown,
  ArrowUp,
  BringToFront,
  Copy,
  FlipHorizontal2,
  FlipVertical2,
  RotateCcw,
  RotateCw,
  SendToBack,
  Spline,
  SquareSplitHorizontal,
  Trash2,
} from 'lucide-react';
import type { Command } from '@/app/_ui/commands';
import { type Move, shifting, stretching, turning } from '@/lib/core/geometry/moves';
import { middleOf, type Point } from '@/lib/core/geometry/plane';
import { CENTER, drawnAreasOf } from '@/lib/darts/board/board';
import { boxOfAreas, canRemoveAreas, copyAreas, moveAreas, removeAreas, restack } from '@/lib/darts/edit/areas';
import {
  type CornerIndex,
  type Corners,
  canRemoveCorner,
  removeCorner,
  toggleRounding,
} from '@/lib/darts/edit/corners';
import type { DartsEditor } from './editor';
import { selectedCorners, withCorners } from './tools/points';

const TURN_DEG = 15;
const BESIDE: Point = { x: 8, y: 8 };

export function shapeCommands(editor: DartsEditor): Command[] {
  const { selection, tool } = editor.state;
  const disabled = selection.length === 0;
  const moving = (label: string, move: (middle: Point) => Move) => (): void =>
    void editor.apply(label, {
      document: moveAreas(editor.document, selection, move(middleOf(boxOfAreas(editor.document, selection)))),
    });
  const stacking = (steps: number) => (): void => {
    const after = restack(editor.document, selection, steps);
    editor.apply('Reorder shapes', { document: after.board, state: { selection: after.chosen } });
  };
  const copying = (label: string, move: Move) => (): void =>
    void editor.add(label, copyAreas(editor.document, selection, move));
  const commands: Command[] = [
    {
      id: 'turn-left',
      label: 'Turn left',
      icon: RotateCcw,
      keys: ['['],
      repeats: true,
      run: moving('Turn a shape', (at) => turning(at, -TURN_DEG)),
    },
    {
      id: 'turn-right',
      label: 'Turn right',
      icon: RotateCw,
      keys: [']'],
      repeats: true,
      run: moving('Turn a shape', (at) => turning(at, TURN_DEG)),
    },
    {
      id: 'flip',
      label: 'Mirror left and right',
      icon: FlipVertical2,
      keys: ['m'],
      run: moving('Mirror a shape', (at) => stretching(at, -1, 1)),
    },
    {
      id: 'flop',
      label: 'Mirror top and bottom',
      icon: FlipHorizontal2,
      keys: ['shift+m'],
      run: moving('Mirror a shape', (at) => stretching(at, 1, -1)),
    },
    {
      id: 'pair',
      label: 'Copy to the other side, mirrored',
      icon: SquareSplitHorizontal,
      keys: ['shift+d'],
      run: copying('Copy a shape', stretching(CENTER, -1, 1)),
    },
    { id: 'copy', label: 'Duplicate', icon: Copy, keys: ['d'], run: copying('Copy a shape', shifting(BESIDE)) },
    { id: 'front', label: 'Bring to the front', icon: BringToFront, keys: ['home'], run: stacking(Infinity) },
    { id: 'up', label: 'Bring forward', icon: ArrowUp, keys: ['pageup'], repeats: true, run: stacking(1) },
    { id: 'down', label: 'Send backward', icon: ArrowDown, keys: ['pagedown'], repeats: true, run: stacking(-1) },
    { id: 'back', label: 'Send to the back', icon: SendToBack, keys: ['end'], run: stacking(-Infinity) },
    {
      id: 'remove',
      label: 'Remove the shape',
      icon: Trash2,
      // While points are edited, these keys are meant for them.
      keys: tool === 'points' ? undefined : ['delete', 'backspace'],
      disabled: !canRemoveAreas(editor.document, selection),
      run: () => editor.apply('Remove a shape', { document: removeAreas(editor.document, selection) }),
    },
  ];
  return commands.map((command) => ({ ...command, disabled: disabled || command.disabled }));
}

export const selectAllCommand = (editor: DartsEditor): Command => ({
  id: 'all',
  label: 'Select all',
  keys: ['mod+a'],
  disabled: drawnAreasOf(editor.document).length === 0,
  run: () => editor.set({ tool: 'select', polygonCorners: [], selection: [...drawnAreasOf(editor.document).keys()] }),
});

export function pointCommands(editor: DartsEditor): Command[] {
  const { board, state } = editor.context;
  const corners = state.tool === 'points' ? selectedCorners(board, state) : [];
  const held = state.corner && corners[state.corner.loop]?.[state.corner.corner] ? state.corner : null;
  const changing =
    (label: string, change: (all: Corners, at: CornerIndex) => Corners, corner: CornerIndex | null) => (): void =>
      void (
        held && editor.apply(label, { document: withCorners(board, state, change(corners, held)), state: { corner } })
      );
  const holdNext = (): void => {
    const all = corners.flatMap((each, loop) => each.map((_, corner) => ({ loop, corner })));
    const at = all.findIndex(({ loop, corner }) => loop === held?.loop && corner === held.corner);
    editor.set({ corner: all[(at + 1) % all.length] });
  };
  return [
    {
      id: 'round',
      label: 'Round or sharp',
      icon: Spline,
      keys: ['c'],
      disabled: !held,
      run: changing('Round a point', toggleRounding, held),
    },
    {
      id: 'remove-point',
      label: 'Remove the point',
      icon: Trash2,
      keys: ['delete', 'backspace'],
      disabled: !held || !canRemoveCorner(corners, held),
      run: changing('Remove a point', removeCorner, null),
    },
    {
      id: 'next-point',
      label: 'Take the next point',
      keys: ['n'],
      repeats: true,
      disabled: corners.length === 0,
      run: holdNext,
    },
  ];
}

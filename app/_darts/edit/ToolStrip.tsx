import { Check, Dices, RotateCw, Undo2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { VIEW_GESTURES } from '@/app/_canvas/zoom-commands';
import { toolCommand } from '@/app/_editor/ToolRail';
import { pathTo } from '@/app/_shell/routes';
import { usePreview } from '@/app/_shell/workspace-context';
import { useWork } from '@/app/_store/use-work';
import { CommandButton } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';
import { NumberInput } from '@/app/_ui/NumberInput';
import { Strip } from '@/app/_ui/ScreenLayout';
import { useCommands } from '@/app/_ui/use-commands';
import { STAR_TIPS } from '@/lib/darts/edit/figures';
import styles from './board.module.css';
import { pointCommands, selectAllCommand, shapeCommands } from './commands';
import { useEditor, useLaidOutBoard } from './context';
import type { DartsEditor } from './editor';
import { describeDie, dieOn } from './sample-die';
import { TOOL_GROUPS } from './tools';

const DIE_TURN_DEG = 15;

const BOARD_GESTURES = [
  ['Move the point, the shape or the die', 'Arrows'],
  ['Select several shapes', 'Shift+click'],
] as const;

/** Takes one step back out of whatever the designer is in. */
function backOut(editor: DartsEditor): void {
  const { polygonCorners, corner, tool } = editor.state;
  if (polygonCorners.length > 0 || corner) editor.takeTool(tool);
  else if (tool !== 'select') editor.takeTool('select');
  else editor.set({ selection: [], finding: null });
}

/** Shows above the board what the tool in hand does, and makes the editor's keys work. */
export function ToolStrip(): ReactNode {
  const [editor, router] = [useEditor(), useRouter()];
  const { workspace } = editor;
  const [board, preview] = [useWork(workspace), usePreview(workspace)];
  const state = useStore(editor.store);
  const [tool, die] = [editor.tool, dieOn(board, state.die)];
  const { latest } = useLaidOutBoard();
  const isDrawingPolygon = state.polygonCorners.length > 0;

  const turnDie: Command = {
    id: 'turn-die',
    label: 'Turn the die',
    icon: RotateCw,
    keys: ['r'],
    repeats: true,
    run: () => editor.set({ die: { ...die, turnDeg: die.turnDeg + DIE_TURN_DEG } }),
  };
  const playtest: Command = {
    id: 'playtest',
    label: 'Playtest',
    icon: Dices,
    keys: ['p'],
    run: () => router.push(pathTo('play', workspace.id, { playtest: 'new' })),
  };
  const confirm: Command = {
    id: 'confirm',
    label: tool.id === 'select' ? 'Type the score of the shape, or under the die' : 'Finish the shape',
    icon: Check,
    keys: ['enter'],
    disabled: !tool.confirm || (tool.id === 'polygon' && state.polygonCorners.length < 3),
    run: () => editor.apply('Draw a shape', tool.confirm?.(editor.context) ?? {}),
  };
  const dropCorner: Command = {
    id: 'drop-corner',
    label: 'Take back the last corner',
    icon: Undo2,
    keys: ['backspace', 'delete'],
    repeats: true,
    disabled: !isDrawingPolygon,
    run: () => editor.dropCorner(),
  };
  const cancel: Command = { id: 'cancel', label: 'Cancel', keys: ['escape'], run: () => backOut(editor) };
  const points = pointCommands(editor);
  const groups = {
    Tools: TOOL_GROUPS.flat().map((each) => toolCommand(editor, each)),
    Board: [confirm, dropCorner, turnDie, playtest, cancel],
    Shapes: [selectAllCommand(editor), ...shapeCommands(editor)],
    Points: points,
  };
  // The keys rest during a drag, because a change to the board would cancel it.
  useCommands(board === preview ? groups : {}, [...VIEW_GESTURES, ...BOARD_GESTURES]);

  if (tool.id === 'select') {
    return (
      <Strip>
        <CommandButton command={turnDie} />
        <span className={styles.line} aria-live="polite" data-testid="die-score">
          {latest && describeDie(latest, die)}
        </span>
        <CommandButton command={playtest} withText />
      </Strip>
    );
  }
  return (
    <Strip>
      {tool.id === 'star' && (
        <span className={`row ${styles.tips}`}>
          Tips
          <NumberInput
            label="Tips"
            aria-label="Tips of the star"
            min={STAR_TIPS.least}
            max={STAR_TIPS.most}
            value={state.starTips}
            onChange={(starTips) => editor.set({ starTips })}
          />
        </span>
      )}
      {isDrawingPolygon && <CommandButton command={confirm} withText />}
      {isDrawingPolygon && <CommandButton command={dropCorner} />}
      {state.corner && points.slice(0, 2).map((each) => <CommandButton key={each.id} command={each} withText />)}
      {!isDrawingPolygon && !state.corner && <span className={`muted ${styles.line}`}>{tool.hint}</span>}
    </Strip>
  );
}

import { Dices, RotateCw } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { useCommands, VIEW_GESTURES } from '@/app/_shell/HelpDialog';
import { pathTo } from '@/app/_shell/places';
import { boardCamera, drawLandedDie, drawPaper, lightAreas, nudged, tableBox } from '@/app/_stage/board-marks';
import { MARK_COLOR } from '@/app/_stage/marks';
import { ShapesLayer } from '@/app/_stage/ShapesLayer';
import { Viewport } from '@/app/_stage/Viewport';
import { zoomCommands } from '@/app/_stage/zoom-commands';
import type { Workspace } from '@/app/_store/workspace';
import { Bench, Section, Strip } from '@/app/_ui/Bench';
import { CommandButton } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';
import { Findings } from '@/app/_ui/Findings';
import { Segments } from '@/app/_ui/fields';
import { type Area, areaAt, type Board, CENTER, radiusOf } from '@/lib/darts/board';
import { findBoardProblems } from '@/lib/darts/file';
import { type Landing, spellOut, touchedAreas } from '@/lib/darts/scoring';
import { drawBoard } from '@/lib/drawing/board';
import { circle } from '@/lib/drawing/paths';
import { painted, type Shape } from '@/lib/drawing/shapes';
import { polar } from '@/lib/hex/plane';
import { useDesign, useDraft } from '../../workspace-context';
import { AboutPanel } from '../AboutPanel';
import { FirstHint } from '../FirstHint';
import { useHistoryCommands } from '../history-commands';
import { BoardReport } from './BoardReport';
import styles from './board.module.css';
import { BoardGestures, type Grip } from './board-gestures';
import { RingsPanel } from './RingsPanel';
import { ScoreInput } from './ScoreInput';

const SAMPLE_FACE = 3;
const DIE_TURN_DEG = 15;
const CURSORS: Record<Grip['kind'], string> = { die: 'move', radius: 'nesw-resize', area: 'pointer' };
const BOARD_GESTURES = [
  ['Move the die', 'Arrows'],
  ['Type the score under the die', 'Enter'],
] as const;

/** Beside the board, where it hides nothing. */
const parkedDie = (board: Board): Landing => ({ ...polar(radiusOf(board) + board.dieMm, 135), turnDeg: 0 });

export default function BoardEditor({ workspace }: { workspace: Workspace<Board> }): ReactNode {
  const router = useRouter();
  const [settled, board] = [useDesign(workspace), useDraft(workspace)];
  const [camera] = useState(boardCamera);
  const [panel, setPanel] = useState<'rings' | 'report' | 'about'>('rings');
  const [movedDie, setDie] = useState<Landing | null>(null);
  const [picked, setPicked] = useState<Area | null>(null);
  const [grip, setGrip] = useState<Grip | null>(null);
  const [overlay, setOverlay] = useState<readonly Shape[]>([]);
  const die = movedDie ?? parkedDie(settled);
  const latestDie = useRef(die);
  latestDie.current = die;

  const pick = useMemo(
    () => (area: Area | null) => {
      workspace.commit('Change a score');
      setPicked(area);
    },
    [workspace],
  );
  const gestures = useMemo(
    () => new BoardGestures(workspace, camera, { die: () => latestDie.current, moveDie: setDie, pick, point: setGrip }),
    [workspace, camera, pick],
  );
  const reframe = useEffectEvent((_radius: number) => camera.fit(tableBox(settled)));
  const radius = radiusOf(settled);
  useEffect(() => reframe(radius), [radius]);
  useEffect(() => () => gestures.cancel(), [gestures]);

  const history = useHistoryCommands(workspace);
  const view = zoomCommands(camera, () => tableBox(settled));
  const turnDie: Command = {
    id: 'turn-die',
    label: 'Turn the die',
    icon: RotateCw,
    keys: ['r'],
    run: () => setDie({ ...die, turnDeg: die.turnDeg + DIE_TURN_DEG }),
  };
  const playtest: Command = {
    id: 'playtest',
    label: 'Playtest',
    icon: Dices,
    keys: ['p'],
    run: () => router.push(pathTo('play', workspace.id)),
  };
  const cancel: Command = { id: 'cancel', label: 'Cancel', keys: ['escape'], run: () => gestures.cancel() };
  useCommands({ Board: [turnDie, playtest, cancel], History: history, View: view }, [
    ...VIEW_GESTURES,
    ...BOARD_GESTURES,
  ]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const moved = nudged(board, die, event);
    if (moved) setDie({ ...die, ...moved });
    else if (event.key === 'Enter') pick(areaAt(board, die));
    else return;
    event.preventDefault();
  };

  const touched = touchedAreas(board, die);
  const isReport = panel === 'report';
  const ground = useMemo(
    () => [drawPaper(board), ...drawBoard(board, isReport ? 'ink-saver' : 'color'), ...(isReport ? overlay : [])],
    [board, isReport, overlay],
  );
  const gripped = grip?.kind === 'radius' ? board.rings[grip.ring] : undefined;
  const marks = [
    ...lightAreas(board, touched),
    ...(gripped ? [painted(circle(CENTER, gripped.outerMm), { stroke: MARK_COLOR, width: radius / 60 })] : []),
    drawLandedDie(board, die, SAMPLE_FACE),
  ];

  const side = (
    <>
      <Segments
        label="Panel"
        hideLabel
        value={panel}
        choices={[
          ['rings', 'Rings'],
          ['report', 'Report'],
          ['about', 'About'],
        ]}
        onChange={setPanel}
      />
      {panel === 'rings' && (
        <>
          <FirstHint name="board">
            <li>
              <strong>Click</strong> an area to type its score.
            </li>
            <li>
              <strong>Drag</strong> a line to resize a ring, or a sector to turn it.
            </li>
            <li>
              <strong>Drag the die</strong> to see what it would score.
            </li>
          </FirstHint>
          <RingsPanel workspace={workspace} />
        </>
      )}
      {isReport && <BoardReport board={settled} onOverlay={setOverlay} />}
      {panel === 'about' && <AboutPanel />}
      <Section title="Problems">
        <Findings items={findBoardProblems(settled)} none="None. The board is ready to play." />
      </Section>
    </>
  );
  return (
    <Bench side={side}>
      <Strip>
        <CommandButton command={turnDie} />
        <span className="grow" aria-live="polite" data-testid="die-score">
          {touched.length > 0
            ? `The die would score ${spellOut(board, SAMPLE_FACE, touched)}`
            : 'Drag the die onto the board.'}
        </span>
        <CommandButton command={playtest} withText />
      </Strip>
      <div className={styles.canvas}>
        <Viewport
          camera={camera}
          label="Darts board. Arrow keys move the die, and Enter edits the score under it."
          cursor={grip ? CURSORS[grip.kind] : undefined}
          input={gestures}
          onKeyDown={onKeyDown}
        >
          <ShapesLayer shapes={ground} />
          <ShapesLayer shapes={marks} />
        </Viewport>
        {picked && settled.rings[picked.ring]?.scores[picked.sector] !== undefined && (
          <ScoreInput
            key={`${picked.ring} ${picked.sector}`}
            workspace={workspace}
            camera={camera}
            area={picked}
            onPick={pick}
          />
        )}
      </div>
      <Strip>
        <div className="row">
          {history.map((command) => (
            <CommandButton key={command.id} command={command} />
          ))}
        </div>
        <span className="grow muted">{2 * radiusOf(board)} mm across</span>
        <div className="row">
          {view.map((command) => (
            <CommandButton key={command.id} command={command} />
          ))}
        </div>
      </Strip>
    </Bench>
  );
}

import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { ARROWS } from '@/app/_canvas/arrows';
import { haloed } from '@/app/_canvas/marks';
import { ShapesLayer } from '@/app/_canvas/ShapesLayer';
import { Viewport } from '@/app/_canvas/Viewport';
import { VIEW_GESTURES, zoomCommands } from '@/app/_canvas/zoom-commands';
import { EditedNote, GameStrip, PromptOrReplay } from '@/app/_play/GameControls';
import { GameRunner } from '@/app/_play/game-runner';
import { Controls, MainAction } from '@/app/_play/Prompt';
import styles from '@/app/_play/play.module.css';
import { usePlay } from '@/app/_play/play-context';
import { useGameRunner } from '@/app/_play/use-game-runner';
import { useProgress } from '@/app/_play/use-progress';
import { useRemembered } from '@/app/_play/use-remembered';
import type { Command } from '@/app/_ui/commands';
import { announce } from '@/app/_ui/notices';
import { ScreenLayout } from '@/app/_ui/ScreenLayout';
import { useCommands } from '@/app/_ui/use-commands';
import { useWorker } from '@/app/_workers/use-worker';
import { circle } from '@/lib/core/drawing/paths';
import { seatColor } from '@/lib/core/drawing/player-colors';
import type { Shape } from '@/lib/core/drawing/shapes';
import { between, middleOf, type Point, plus } from '@/lib/core/geometry/plane';
import { areaName, type Board } from '@/lib/darts/board/board';
import { extentOf, ontoBoard, spanOf } from '@/lib/darts/board/extent';
import { areaAt } from '@/lib/darts/board/faces';
import { drawBoard } from '@/lib/darts/drawing/board';
import { crosshair } from '@/lib/darts/drawing/overlays';
import { scoresOf } from '@/lib/darts/rules/ending';
import { type DartsGame, startDarts } from '@/lib/darts/rules/game';
import { describeProgress } from '@/lib/darts/rules/narration';
import type { DartsRecord } from '@/lib/darts/rules/saved-game';
import { throwAt } from '@/lib/darts/rules/throwing';
import { boardCamera, drawLandedDie, drawPaper, lightAreas, nudged, paperBox } from '../board-marks';
import { dartsAutoplay, FLIGHT_MS } from './autoplay';
import type { BotApi } from './bot.worker';
import { DartsEnding } from './DartsEnding';
import { CorrectionPrompt, DartsPrompt, LatestThrow } from './DartsPrompt';
import { Scorekeeper } from './Scorekeeper';
import { ScoreTable, TotalsStrip } from './ScoreTable';
import { useThrowInput } from './use-throw-input';
import { WithLayout } from './WithLayout';

/** Draws the last die, which tumbles in from the near edge and then lights what it touches. */
function LastThrow({ game: { board, throws }, marks }: { game: DartsGame; marks: readonly Shape[] }): ReactNode {
  const last = throws.at(-1);
  const progress = useProgress(String(throws.length), FLIGHT_MS);
  if (!last?.landing) return <ShapesLayer shapes={marks} />;
  const flying = {
    ...between(plus(middleOf(extentOf(board)), { x: 0, y: spanOf(board) * 0.65 }), last.landing, progress),
    turnDeg: last.landing.turnDeg + 400 * (1 - progress),
  };
  const lit = lightAreas(board, progress < 1 ? [] : last.areas, seatColor(last.seat));
  return <ShapesLayer shapes={[...lit, drawLandedDie(board, flying, last.face), ...marks]} />;
}

const spawnBots = (): Worker => new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' });

function Game({ record, board }: { record: DartsRecord; board: Board }): ReactNode {
  const { dice } = record;
  const bots = useWorker<BotApi>(spawnBots);
  const [runner] = useState(
    () => new GameRunner(dartsAutoplay(bots), dice, startDarts(board, record.setup.players), record.answers),
  );
  const { state: game, isReplay, commands } = useGameRunner(runner);
  const { isPlaytest } = usePlay();
  const resultKey = useRemembered({
    people: record.setup.players.flatMap(({ name, isBot }) => (isBot ? [] : name)),
    progress: describeProgress(runner.state),
    scores: runner.state.winner === null ? null : scoresOf(runner.state, dice.real),
  });
  const [camera] = useState(boardCamera);
  const [aim, setAim] = useState(() => middleOf(extentOf(board)));
  const throwInput = useThrowInput(runner, game);
  useEffect(() => camera.fit(paperBox(board)), [camera, board]);

  const { scatterMm, isBot } = game.players[game.seat];
  const isUp = !isReplay && (throwInput.corrects !== null || (!isBot && game.winner === null));
  const mark = (at: Point): void => {
    const area = areaAt(board, at);
    if (area) throwInput.toggleArea(area);
  };
  const act = (at: Point): boolean => {
    setAim(ontoBoard(board, at));
    if (isUp && dice.real) mark(at);
    const throws = isUp && !dice.real;
    if (throws) runner.answer(throwAt(ontoBoard(board, at), scatterMm, runner.random()));
    return throws;
  };
  const moveAim = (key: string): void => {
    const moved = ontoBoard(board, nudged(board, aim, { key, shiftKey: false }) ?? aim);
    const area = areaAt(board, moved);
    setAim(moved);
    announce(`Aiming at ${area ? areaName(board, area) : 'no area'}.`);
  };
  const aiming = Object.keys(ARROWS).map(
    (key): Command => ({
      id: key,
      label: `Aim farther ${key.slice(5).toLowerCase()}`,
      keys: [key.toLowerCase()],
      repeats: true,
      disabled: !isUp,
      run: () => moveAim(key),
    }),
  );
  const view = zoomCommands(camera, () => paperBox(board));
  useCommands({ Game: commands, Aiming: aiming, View: view }, VIEW_GESTURES);

  const ground = useMemo(() => [drawPaper(board), ...drawBoard(board, 'color')], [board]);
  const color = seatColor(throwInput.corrects === null ? game.seat : game.throws[throwInput.corrects].seat);
  const spread = dice.real ? [] : haloed(circle(aim, scatterMm), color, spanOf(board) / 130, [3, 4]);
  const marks = isUp
    ? [...lightAreas(board, throwInput.areas, color), ...spread, ...crosshair(aim, spanOf(board) / 22, color)]
    : [];

  const scorekeeper = <Scorekeeper board={board} throwInput={throwInput} onMark={() => mark(aim)} />;
  const thrower = (
    <>
      <p>Click or tap where you aim. The die strays from there, often beyond the dashed circle.</p>
      <Controls>
        <MainAction label="Throw at the cross" run={() => act(aim)} />
      </Controls>
    </>
  );
  const side = (
    <>
      <PromptOrReplay runner={runner} caption={<LatestThrow game={game} />}>
        {throwInput.corrects === null ? (
          <DartsPrompt game={game}>{dice.real ? scorekeeper : thrower}</DartsPrompt>
        ) : (
          <CorrectionPrompt game={game} index={throwInput.corrects}>
            {scorekeeper}
          </CorrectionPrompt>
        )}
      </PromptOrReplay>
      <EditedNote played={record.design} />
      <ScoreTable game={game} onPick={dice.real && !isReplay ? throwInput.correct : null} />
    </>
  );
  return (
    <ScreenLayout side={side} isGame>
      <TotalsStrip game={game} />
      <div className={styles.picture}>
        <Viewport
          camera={camera}
          label={`The board. Arrow keys move the cross, and ${dice.real ? 'M marks the area under it' : 'Enter throws'}.`}
          cursor={isUp ? 'crosshair' : undefined}
          input={{ tap: act, hover: (at) => at && setAim(ontoBoard(board, at)) }}
        >
          <ShapesLayer shapes={ground} />
          <LastThrow game={game} marks={marks} />
        </Viewport>
        {game.winner !== null && !isUp && !isReplay && !isPlaytest && <DartsEnding game={game} resultKey={resultKey} />}
      </div>
      <GameStrip commands={commands} view={view} />
    </ScreenLayout>
  );
}

export const DartsGameScreen = ({ record }: { record: DartsRecord }): ReactNode => (
  <WithLayout board={record.design}>{(board) => <Game record={record} board={board} />}</WithLayout>
);

import { type ReactNode, useMemo, useState } from 'react';
import { LocalRules } from '@/app/_golf/LocalRules';
import { VIEW_GESTURES, zoomCommands } from '@/app/_stage/zoom-commands';
import { CommandButton } from '@/app/_ui/Button';
import { useCommands } from '@/app/_ui/use-commands';
import { WorkScreen } from '@/app/_ui/WorkScreen';
import type { Hex } from '@/lib/core/hex/hex';
import { forecast } from '@/lib/golf/rules/forecast';
import { startGame } from '@/lib/golf/rules/game';
import type { GolfRecord } from '@/lib/golf/rules/saved-game';
import { answerShot } from '@/lib/golf/rules/shot';
import { EditedNote, GameStrip, ReplayControls } from '../GameControls';
import { GameTable } from '../game-table';
import { type GameProps, useTable } from '../use-table';
import { askBot } from './advice';
import { golfAutoplay } from './autoplay';
import { Caddie, HoleReview } from './Caddie';
import { GolfCanvas } from './GolfCanvas';
import { GolfPrompt } from './GolfPrompt';
import { HoleStrip } from './HoleStrip';
import { drawRoute, drawTargets } from './pictures';
import { Scorecard } from './Scorecard';
import { ShotLog } from './ShotLog';
import { sceneOf } from './scene';
import { replayHole, TableOptions } from './TableOptions';
import { type Target, usePointing } from './targets';
import { useFraming } from './use-framing';

export function GolfGame(props: GameProps<GolfRecord> & { isPlaytest: boolean }): ReactNode {
  const { record, onLeave, isPlaytest } = props;
  const autoplay = useMemo(() => golfAutoplay(record.dice, askBot), [record]);
  const table = useMemo(
    () => new GameTable(autoplay, record.dice, startGame(record.design, record.setup), record.answers),
    [autoplay, record],
  );
  const { state: game, step, isReplay, commands } = useTable(table, props);
  const scene = useMemo(() => sceneOf(game), [game]);
  const { shot, venue } = scene;
  const pointing = usePointing(scene);
  const { targets, target, route } = pointing;
  const [isDropping, setDropping] = useState(false);
  const { camera, holeBox } = useFraming(scene, pointing);
  const view = zoomCommands(camera, holeBox);
  useCommands({ Game: commands, View: view }, VIEW_GESTURES);

  const isAutomatic = autoplay.automatic(game) !== null;
  const isChoosing = !isAutomatic && !isReplay && !isDropping;
  const fates = useMemo(() => (shot && route ? forecast(answerShot(shot, route.answer)) : []), [shot, route]);
  const guide = useMemo(
    () => (isChoosing && route ? [...drawTargets(venue.field, targets), ...drawRoute(route, fates)] : []),
    [isChoosing, venue, targets, route, fates],
  );
  const play = (chosen: Target): void => {
    if (isChoosing) table.answer(...scene.implied, (chosen === target && route ? route : chosen.routes[0]).answer);
  };
  const drop = (hex: Hex): void => {
    table.answer({ kind: 'drop', hex });
    setDropping(false);
  };
  const atEnd = isPlaytest
    ? {
        label: venue.number === null ? 'Play the range again' : 'Play the hole again',
        run: () => replayHole(table, scene),
      }
    : { label: 'New game', run: onLeave };
  const backToEditor = commands.find(({ id }) => id === 'edit');

  const side = (
    <>
      {isReplay ? (
        <ReplayControls table={table} />
      ) : (
        <GolfPrompt
          step={step}
          scene={scene}
          pointing={pointing}
          fates={fates}
          hasRealDice={record.dice.real}
          isAutomatic={isAutomatic}
          answer={(...answers) => table.answer(...answers)}
          roll={(dice) => table.random().dice(dice)}
          atEnd={atEnd}
        >
          <Caddie scene={scene} pointing={pointing} />
          {scene.isBetweenHoles && venue.number !== null && <HoleReview table={table} game={game} />}
        </GolfPrompt>
      )}
      <EditedNote played={record.design} />
      <Scorecard game={game} />
      <LocalRules rules={record.setup.rules} />
      {!isReplay && (
        <TableOptions
          table={table}
          scene={scene}
          isOpen={isPlaytest}
          isDropping={isDropping}
          setDropping={setDropping}
        />
      )}
      <ShotLog scene={scene} />
    </>
  );
  return (
    <WorkScreen side={side}>
      <HoleStrip scene={scene} isReplay={isReplay} />
      <GolfCanvas
        scene={scene}
        camera={camera}
        pointing={pointing}
        guide={guide}
        onPlay={play}
        onDrop={isDropping ? drop : null}
      />
      <GameStrip commands={commands} view={view}>
        {isPlaytest && backToEditor && <CommandButton command={backToEditor} withText />}
      </GameStrip>
    </WorkScreen>
  );
}

import dynamic from 'next/dynamic';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, useMemo, useState } from 'react';
import { VIEW_GESTURES, zoomCommands } from '@/app/_canvas/zoom-commands';
import { EditedNote, GameStrip, PromptOrReplay } from '@/app/_play/GameControls';
import { GameRunner } from '@/app/_play/game-runner';
import { Controls, MainAction, Prompt } from '@/app/_play/Prompt';
import { usePlay } from '@/app/_play/play-context';
import { useGameRunner } from '@/app/_play/use-game-runner';
import type { Command } from '@/app/_ui/commands';
import { ScreenLayout } from '@/app/_ui/ScreenLayout';
import { useCommands } from '@/app/_ui/use-commands';
import type { Hex } from '@/lib/core/hex/hex';
import { holesOf } from '@/lib/golf/course/holes-of-course';
import { forecast } from '@/lib/golf/rules/forecast';
import { startGame } from '@/lib/golf/rules/game';
import type { GolfRecord } from '@/lib/golf/rules/saved-game';
import { answerShot } from '@/lib/golf/rules/shot';
import { LocalRules } from '../LocalRules';
import { askBot } from './advice';
import { golfAutoplay } from './autoplay';
import { Caddie, HoleReview } from './Caddie';
import { GameLog } from './GameLog';
import { GameOptions } from './GameOptions';
import { GolfCanvas } from './GolfCanvas';
import { GolfPrompt } from './GolfPrompt';
import { HoleStrip } from './HoleStrip';
import { HoleTip } from './HoleTip';
import { useShowsCourse } from './Landscape';
import { drawRoute, drawTargets } from './pictures';
import { Scorecard } from './Scorecard';
import { sceneOf } from './scene';
import { type Target, usePointing } from './targets';
import { useFraming } from './use-framing';

const Tutor = dynamic(() => import('./Tutor'));

export function GolfGameScreen({ record }: { record: GolfRecord }): ReactNode {
  const isEvent = usePlay().handIn !== undefined;
  const isGuided = useSearchParams().has('guide') && !isEvent;
  const [autoplay] = useState(() => golfAutoplay(record.dice, askBot, isGuided));
  const [runner] = useState(
    () => new GameRunner(autoplay, record.dice, startGame(record.design, record.setup), record.answers),
  );
  const { state: game, step, isReplay, commands } = useGameRunner(runner);
  const scene = useMemo(() => sceneOf(game), [game]);
  const { shot, venue } = scene;
  const pointing = usePointing(scene);
  const { targets, target, route } = pointing;
  const [wantsDrop, setDropping] = useState(false);
  const isDropping = wantsDrop && game.hole !== null && !isReplay;
  const showsCourse = useShowsCourse(scene);
  const { camera, holeBox } = useFraming(scene, pointing, showsCourse);
  const view = zoomCommands(camera, holeBox);
  const endDrop: Command = {
    id: 'end-drop',
    label: 'Stop dropping a ball',
    keys: ['escape'],
    disabled: !isDropping,
    run: () => setDropping(false),
  };
  useCommands({ Game: [...commands, endDrop], View: view }, VIEW_GESTURES);

  const isAutomatic = autoplay.automatic(game) !== null;
  const isChoosing = !isAutomatic && !isReplay && !isDropping;
  const possibleEnds = useMemo(() => (shot && route ? forecast(answerShot(shot, route.answer)) : []), [shot, route]);
  const guide = useMemo(
    () => (isChoosing && route ? [...drawTargets(venue.field, targets), ...drawRoute(route, possibleEnds)] : []),
    [isChoosing, venue, targets, route, possibleEnds],
  );
  const play = (chosen: Target): void => {
    if (isChoosing) runner.answer(...scene.implied, (chosen === target && route ? route : chosen.routes[0]).answer);
  };
  const drop = (hex: Hex): void => {
    runner.answer({ kind: 'drop', hex });
    setDropping(false);
  };

  const side = (
    <>
      <PromptOrReplay runner={runner}>
        {isDropping ? (
          <Prompt title="Drop a ball" question={step}>
            <Controls>
              <p>Tap a hex on the map.</p>
              <MainAction label="Cancel" run={endDrop.run} />
            </Controls>
          </Prompt>
        ) : (
          <GolfPrompt
            step={step}
            scene={scene}
            pointing={pointing}
            possibleEnds={possibleEnds}
            hasRealDice={record.dice.real}
            isAutomatic={isAutomatic}
            answer={(...answers) => runner.answer(...answers)}
            roll={(dice) => runner.random().dice(dice)}
          >
            {isGuided ? <Tutor scene={scene} /> : !isEvent && <Caddie scene={scene} pointing={pointing} />}
            {scene.isBetweenHoles && venue.number !== null && <HoleReview runner={runner} game={game} />}
          </GolfPrompt>
        )}
      </PromptOrReplay>
      {!isEvent && <EditedNote played={record.design} />}
      {venue.number !== null && !isGuided && (
        <HoleTip hole={holesOf(game.course)[venue.number - 1]} setup={record.setup} />
      )}
      <Scorecard game={game} />
      <LocalRules rules={record.setup.rules} />
      {!isReplay && !isGuided && !isEvent && (
        <GameOptions runner={runner} scene={scene} isDropping={isDropping} setDropping={setDropping} />
      )}
      <GameLog runner={runner} step={step} />
    </>
  );
  return (
    <ScreenLayout side={side} isGame>
      <HoleStrip scene={scene} isReplay={isReplay} />
      <GolfCanvas
        scene={scene}
        camera={camera}
        showsCourse={showsCourse}
        pointing={pointing}
        guide={guide}
        onPlay={play}
        onDrop={isDropping ? drop : null}
      />
      <GameStrip commands={commands} view={view} />
    </ScreenLayout>
  );
}

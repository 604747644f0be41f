import { type ReactNode, useMemo, useState } from 'react';
import { VIEW_GESTURES, zoomCommands } from '@/app/_canvas/zoom-commands';
import { EditedNote, GameStrip, PromptOrReplay } from '@/app/_play/GameControls';
import { GameRunner } from '@/app/_play/game-runner';
import { Controls, MainAction, Prompt } from '@/app/_play/Prompt';
import styles from '@/app/_play/play.module.css';
import { usePlay } from '@/app/_play/play-context';
import { useGameRunner } from '@/app/_play/use-game-runner';
import { useRemembered } from '@/app/_play/use-remembered';
import { ScreenLayout } from '@/app/_ui/ScreenLayout';
import { useCommands } from '@/app/_ui/use-commands';
import type { Hex } from '@/lib/core/hex/hex';
import { holesOf } from '@/lib/golf/course/holes-of-course';
import { scoresOf } from '@/lib/golf/rules/ending';
import { forecast } from '@/lib/golf/rules/forecast';
import { needOf, startGame } from '@/lib/golf/rules/game';
import type { GolfRecord } from '@/lib/golf/rules/saved-game';
import { answerShot } from '@/lib/golf/rules/shot';
import { isLesson } from '@/lib/golf/teaching/school';
import { LocalRules } from '../LocalRules';
import { askBot } from './advice';
import { asksOnlyAboutFocus, golfAutoplay } from './autoplay';
import { TrialBalls, TrialPrompt } from './BotTrial';
import { Caddie } from './Caddie';
import { DesignersTools } from './DesignersTools';
import { GameLog } from './GameLog';
import { GameOptions } from './GameOptions';
import { GolfCanvas } from './GolfCanvas';
import { GolfEnding } from './GolfEnding';
import { GolfPrompt } from './GolfPrompt';
import { HoleReview } from './HoleReview';
import { HoleStrip } from './HoleStrip';
import { HoleTip } from './HoleTip';
import { useShowsCourse } from './Landscape';
import { Tutor } from './lesson-parts';
import { Cheer, Gust } from './Moments';
import { drawRoute, drawTargets } from './pictures';
import { planRoute } from './planned-spin';
import { ReplayCaption } from './Recap';
import { Scorecard } from './Scorecard';
import { ShotStrip } from './ShotStrip';
import { isOver, sceneOf } from './scene';
import type { Route, Target } from './targets';
import { useDesignersTools } from './use-designers-tools';
import { useFraming } from './use-framing';
import { usePointing } from './use-pointing';
import { describeProgress } from './words';

export function GolfGameScreen({ record }: { record: GolfRecord }): ReactNode {
  const { design: course, setup, dice } = record;
  const { isPlaytest, handIn } = usePlay();
  const isEvent = handIn !== undefined;
  const isGuided = isLesson(course) && !isPlaytest;
  const [autoplay] = useState(() => golfAutoplay(dice, askBot));
  const [runner] = useState(() => new GameRunner(autoplay, dice, startGame(course, setup), record.answers));
  const { state: game, step, isReplay, commands: gameCommands } = useGameRunner(runner);
  const resultKey = useRemembered({
    people: setup.players.flatMap(({ name, bot }) => (bot ? [] : name)),
    progress: describeProgress(runner.state),
    scores: needOf(runner.state).kind === 'nothing' ? scoresOf(runner.state, runner.answers) : null,
  });
  const scene = useMemo(() => sceneOf(game), [game]);
  const { shot, venue } = scene;
  const tools = useDesignersTools(scene, isReplay);
  const isAutomatic = autoplay.automatic(game) !== null;
  const isBusy = isReplay || tools.isDropping || tools.isWatchingBots;
  const pointing = usePointing(scene, !isAutomatic && !isBusy && !asksOnlyAboutFocus(scene, dice.real));
  const { targets, target, route } = pointing;
  const showsCourse = useShowsCourse(scene);
  const { camera, holeBox } = useFraming(scene, pointing, showsCourse);
  const view = zoomCommands(camera, holeBox);
  const commands = [...gameCommands, ...tools.toggle];
  useCommands({ Game: commands, View: view }, VIEW_GESTURES);

  const possibleEnds = useMemo(
    () => (shot && route ? forecast(answerShot(shot, route.answer), route.spin) : []),
    [shot, route],
  );
  const guide = useMemo(
    () => (route ? [...drawTargets(venue.field, targets), ...drawRoute(route, possibleEnds)] : []),
    [venue, targets, route, possibleEnds],
  );
  const play = (chosen: Route): void => {
    if (shot) planRoute(shot, chosen);
    runner.answer(...scene.implied, chosen.answer);
  };
  const playTo = (chosen: Target): void => play(chosen === target && route ? route : chosen.routes[0]);
  const drop = (hex: Hex): void => {
    runner.answer({ kind: 'drop', hex });
    tools.setDropping(false);
  };

  const prompt = tools.isDropping ? (
    <Prompt title="Drop a ball" question={step}>
      <Controls>
        <p>Tap a hex on the map.</p>
        <MainAction label="Cancel" run={() => tools.setDropping(false)} />
      </Controls>
    </Prompt>
  ) : tools.isWatchingBots ? (
    <TrialPrompt scene={scene} balls={tools.trial} />
  ) : (
    <GolfPrompt
      step={step}
      scene={scene}
      pointing={pointing}
      possibleEnds={possibleEnds}
      hasRealDice={dice.real}
      isAutomatic={isAutomatic}
      answer={(...answers) => runner.answer(...answers)}
      play={play}
      roll={(amount) => runner.random().dice(amount)}
    >
      {isGuided ? <Tutor scene={scene} targets={targets} /> : !isEvent && <Caddie scene={scene} pointing={pointing} />}
      {scene.isBetweenHoles && venue.number !== null && !isGuided && <HoleReview runner={runner} game={game} />}
    </GolfPrompt>
  );
  const side = (
    <>
      <PromptOrReplay runner={runner} caption={<ReplayCaption scene={scene} />}>
        {prompt}
      </PromptOrReplay>
      {!isEvent && <EditedNote played={course} />}
      {tools.areShown && <DesignersTools runner={runner} scene={scene} {...tools} />}
      {venue.number !== null && <HoleTip hole={holesOf(course)[venue.number - 1]} setup={setup} />}
      <Scorecard game={game} />
      {!isGuided && <LocalRules rules={setup.rules} />}
      {!isReplay && <GameOptions onChange={() => runner.retry()} />}
      <GameLog runner={runner} step={step} />
    </>
  );
  return (
    <ScreenLayout side={side} isGame>
      <HoleStrip scene={scene} isReplay={isReplay} />
      <div className={styles.picture}>
        <GolfCanvas
          scene={scene}
          camera={camera}
          showsCourse={showsCourse}
          pointing={pointing}
          guide={guide}
          onPlay={playTo}
          onDrop={tools.isDropping ? drop : null}
          balls={tools.trial && <TrialBalls balls={tools.trial} />}
        />
        <Gust scene={scene} />
        <ShotStrip scene={scene} />
        <Cheer scene={scene} />
        {isOver(scene) && !isReplay && !isPlaytest && <GolfEnding game={game} resultKey={resultKey} />}
      </div>
      <GameStrip commands={commands} view={view} />
    </ScreenLayout>
  );
}

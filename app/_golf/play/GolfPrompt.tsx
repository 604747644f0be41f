import { Fragment, type ReactNode } from 'react';
import { DiceInput } from '@/app/_play/Dice';
import { Controls, MainAction, Prompt } from '@/app/_play/Prompt';
import type { Weighted } from '@/lib/core/dice/odds';
import { count, listOr } from '@/lib/core/words';
import { type Answer, isCheck, REROLL, type RollNeed } from '@/lib/golf/rules/answers';
import { venueName } from '@/lib/golf/rules/commentary';
import type { PossibleEnd } from '@/lib/golf/rules/forecast';
import { type Game, playerUp, venueNeedingWind } from '@/lib/golf/rules/game';
import type { Venue } from '@/lib/golf/rules/hole';
import type { Shot } from '@/lib/golf/rules/shot';
import { hasWind } from '@/lib/golf/rules/wind';
import { asksOnlyAboutFocus } from './autoplay';
import { ClubChoice } from './ClubChoice';
import { AfterTheGame } from './GolfEnding';
import { OrderChoice } from './OrderChoice';
import { EarlierShots, FocusHint, HoleScores, LatestShot, Reroll } from './Recap';
import { isOver, type Scene } from './scene';
import { TargetChoice } from './TargetChoice';
import type { Route } from './targets';
import type { Pointing } from './use-pointing';
import { describeAiming, describeEndOf, describeGoal, describeLie, describeResult } from './words';

const ROLL_WORDS: Record<Exclude<RollNeed['purpose'], 'direction'>, string> = {
  order: 'for the order of play',
  focus: 'for focus points',
  escape: 'to escape the trees',
  distance: 'for distance',
  accuracy: 'for accuracy',
  tree: 'to clear the trees',
  cup: 'to sink the putt',
  wind: 'for the wind',
  hill: 'for the hill',
};

function purposeOf(game: Game, { purpose }: RollNeed): string {
  if (purpose !== 'direction') return ROLL_WORDS[purpose];
  const isPlayoff = game.winds.length >= game.venues.length;
  return `for the wind’s direction ${isPlayoff ? 'in the play-off ' : ''}on ${venueName(venueNeedingWind(game) as Venue)}`;
}

interface GolfPromptProps {
  /** This number changes with every answer. */
  step: number;
  scene: Scene;
  pointing: Pointing;
  possibleEnds: readonly Weighted<PossibleEnd>[];
  hasRealDice: boolean;
  /** This is true if the next answer comes by itself. */
  isAutomatic: boolean;
  answer: (...answers: readonly Answer[]) => void;
  play: (route: Route) => void;
  roll: (dice: number) => number[];
  children?: ReactNode;
}

const Ask = ({ words, children }: { words?: ReactNode; children: ReactNode }): ReactNode => (
  <Controls>
    {words && <p>{words}</p>}
    {children}
  </Controls>
);

function Step({ scene, pointing, possibleEnds, hasRealDice, answer, play, roll }: GolfPromptProps): ReactNode {
  const { need, shot, implied, game } = scene;
  const onward = game.played.length < game.venues.length ? 'Next hole' : 'On to the play-off';
  const isWindy = hasWind(game.setup.rules);
  const give = (...answers: Answer[]): void => answer(...implied, ...answers);
  const button = (label: string, run: () => void, words?: string): ReactNode => (
    <Ask words={words}>
      <MainAction label={label} run={run} />
    </Ask>
  );
  const choice = (ask: string): ReactNode => (
    <>
      <p>{ask}</p>
      <TargetChoice scene={scene} pointing={pointing} possibleEnds={possibleEnds} play={play} />
    </>
  );
  if (shot && asksOnlyAboutFocus(scene, hasRealDice))
    return button('Keep the roll', () => give(), shot.ending ? describeEndOf(scene, shot) : undefined);
  switch (need.kind) {
    case 'roll': {
      const words = purposeOf(game, need);
      // Only the wind of a play-off waits for a tap.
      if (!hasRealDice) return button(onward, () => give({ kind: 'roll', dice: roll(need.dice) }));
      return (
        <Ask
          words={`Roll ${count(need.dice, 'die', 'dice')} ${words}${game.hole ? ` on ${venueName(game.hole.venue)}` : ''}, and enter what you see.${shot && isCheck(need.purpose) ? ` You need a ${listOr(shot.setup.accuracy.map(String))}.` : ''}`}
        >
          <DiceInput amount={need.dice} onRoll={(dice) => give({ kind: 'roll', dice })} />
        </Ask>
      );
    }
    case 'order':
      return <OrderChoice setup={game.setup} sides={need.sides} give={give} />;
    case 'next':
      return button(onward, () => give({ kind: 'next' }));
    case 'tee':
      return choice(
        `${describeGoal(scene)} Choose a tee${isWindy ? ', and mind the wind: it moves the ball once it has landed' : ''}.`,
      );
    case 'declare':
      return (
        <>
          <p>{describeLie(scene, shot as Shot)} Choose a club. You aim after the roll.</p>
          <ClubChoice scene={scene} give={give} />
        </>
      );
    case 'aim':
      return choice(describeAiming(scene, shot as Shot));
    case 'spin':
      return choice(`A clean hit onto short grass: you may spin the ball one hex${isWindy ? ' before the wind' : ''}.`);
    case 'clock':
      return button('Start the clock', () => give({ kind: 'clock', atMs: Date.now() }));
    default:
      return <AfterTheGame game={game} />;
  }
}

function promptTitle(scene: Scene, seat: number | null): string {
  const { game, hole, isBetweenHoles } = scene;
  if (isOver(scene)) return 'The game is over';
  if (seat === null)
    return isBetweenHoles
      ? `Hole ${hole?.venue.number} is done`
      : `The wind on ${venueName(venueNeedingWind(game) as Venue)}`;
  const { name } = game.setup.players[seat];
  if (!hole || isBetweenHoles) return name;
  const number = hole.balls[hole.turn].strokes + 1;
  return hole.venue.number === null
    ? `${name}, ball ${number} of ${game.setup.rules.rangeBalls}`
    : `${name}, stroke ${number}`;
}

export function GolfPrompt(props: GolfPromptProps): ReactNode {
  const { scene, isAutomatic, answer, children } = props;
  const { game, hole, need } = scene;
  const seat = playerUp(game);
  const reroll = !isAutomatic && game.shot?.held && <Reroll focus={game.shot.focus} run={() => answer(REROLL)} />;
  const isAboutFocus = reroll || (need.kind === 'roll' && need.purpose === 'focus');
  const latest = (
    <>
      {scene.isBetweenHoles && hole && <HoleScores scene={scene} hole={hole} />}
      <LatestShot scene={scene} action={reroll} />
    </>
  );
  return (
    <Prompt
      title={promptTitle(scene, seat)}
      seat={seat}
      isBot={Boolean(game.setup.players[seat ?? -1]?.bot)}
      question={isAutomatic ? null : props.step}
    >
      {isOver(scene) && <strong data-testid="result">{describeResult(game)}</strong>}
      {!isOver(scene) && latest}
      {isAutomatic ? (
        <p className="muted">{need.kind === 'roll' ? `Rolling ${purposeOf(game, need)}…` : 'Playing…'}</p>
      ) : (
        <Fragment key={props.step}>
          <Step {...props} />
          {isAboutFocus && <FocusHint scene={scene} />}
          {children}
        </Fragment>
      )}
      {isOver(scene) && latest}
      <EarlierShots scene={scene} />
    </Prompt>
  );
}

import { Fragment, type ReactNode } from 'react';
import { DiceInput } from '@/app/_play/Dice';
import { Controls, MainAction, Prompt } from '@/app/_play/Prompt';
import { usePlay } from '@/app/_play/play-context';
import type { Weighted } from '@/lib/core/dice/odds';
import { count } from '@/lib/core/words';
import { type Answer, REROLL, type RollNeed } from '@/lib/golf/rules/answers';
import { venueName } from '@/lib/golf/rules/commentary';
import type { PossibleEnd } from '@/lib/golf/rules/forecast';
import { type Game, playerUp, venueNeedingWind } from '@/lib/golf/rules/game';
import type { Venue } from '@/lib/golf/rules/hole';
import type { Shot } from '@/lib/golf/rules/shot';
import { hasWind } from '@/lib/golf/rules/wind';
import { ClubChoice } from './ClubChoice';
import { OrderChoice } from './OrderChoice';
import { FocusHint, HoleScores, LatestRoll, OwnLastShot, Reroll } from './Recap';
import type { Scene } from './scene';
import { TargetChoice } from './TargetChoice';
import type { Pointing } from './targets';
import { describeEndOf, describeGoal, describeLie, describeResult } from './words';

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
  roll: (dice: number) => number[];
  children?: ReactNode;
}

const Ask = ({ words, children }: { words?: ReactNode; children: ReactNode }): ReactNode => (
  <Controls>
    {words && <p>{words}</p>}
    {children}
  </Controls>
);

function AtTheEnd({ scene }: { scene: Scene }): ReactNode {
  const { isPlaytest, again, handIn } = usePlay();
  if (handIn) return handIn;
  const playtest = scene.venue.number === null ? 'Play the range again' : 'Play the hole again';
  return <MainAction label={isPlaytest ? playtest : 'New game'} run={again} />;
}

function Step({ scene, pointing, possibleEnds, hasRealDice, answer, roll }: GolfPromptProps): ReactNode {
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
      <TargetChoice scene={scene} pointing={pointing} possibleEnds={possibleEnds} give={give} />
    </>
  );
  switch (need.kind) {
    case 'roll': {
      const words = purposeOf(game, need);
      if (!hasRealDice)
        return button(scene.isBetweenHoles ? onward : `Roll ${words}`, () =>
          give({ kind: 'roll', dice: roll(need.dice) }),
        );
      return (
        <Ask
          words={`Roll ${count(need.dice, 'die', 'dice')} ${words}${game.hole ? ` on ${venueName(game.hole.venue)}` : ''}, and enter what you see.`}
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
          <p>{describeLie(scene, shot as Shot)} Choose a club; you aim after the roll.</p>
          <ClubChoice shot={shot as Shot} give={give} />
        </>
      );
    case 'aim':
      return choice(`The ball goes exactly ${count(need.distance, 'hex', 'hexes')}. Choose a lit hex.`);
    case 'spin':
      return choice(`A clean hit onto short grass: you may spin the ball one hex${isWindy ? ' before the wind' : ''}.`);
    case 'gimme':
      return button('Tap in the gimme', () => give({ kind: 'gimme' }));
    case 'clock':
      return button('Start the clock', () => give({ kind: 'clock', atMs: Date.now() }));
    default:
      return shot ? (
        button('Go on', () => give(), describeEndOf(scene, shot))
      ) : (
        <Ask>
          <AtTheEnd scene={scene} />
        </Ask>
      );
  }
}

function promptTitle({ game, hole, need, shot, isBetweenHoles }: Scene, seat: number | null): string {
  if (need.kind === 'nothing' && !shot) return 'The game is over';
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
  const { game, hole, need, shot } = scene;
  const seat = playerUp(game);
  const reroll = !isAutomatic && game.shot?.held && <Reroll focus={game.shot.focus} run={() => answer(REROLL)} />;
  const isAboutFocus = reroll || (need.kind === 'roll' && need.purpose === 'focus');
  return (
    <Prompt
      title={promptTitle(scene, seat)}
      seat={seat}
      isBot={Boolean(game.setup.players[seat ?? -1]?.bot)}
      question={isAutomatic ? null : props.step}
    >
      {need.kind === 'nothing' && !shot && <strong data-testid="result">{describeResult(game)}</strong>}
      {scene.isBetweenHoles && hole && <HoleScores scene={scene} hole={hole} />}
      <LatestRoll scene={scene} action={reroll} />
      {isAutomatic ? (
        <p className="muted">{need.kind === 'roll' ? `Rolling ${purposeOf(game, need)}…` : 'Playing…'}</p>
      ) : (
        <Fragment key={props.step}>
          <Step {...props} />
          {isAboutFocus && <FocusHint scene={scene} />}
          {children}
        </Fragment>
      )}
      <OwnLastShot scene={scene} />
    </Prompt>
  );
}

import { Fragment, type ReactNode } from 'react';
import { Button } from '@/app/_ui/Button';
import { useCommands } from '@/app/_ui/use-commands';
import type { Weighted } from '@/lib/core/dice/odds';
import { count } from '@/lib/core/words';
import { type Answer, REROLL, type RollNeed } from '@/lib/golf/rules/answers';
import type { Fate } from '@/lib/golf/rules/forecast';
import { type Game, playerUp, venueNeedingWind } from '@/lib/golf/rules/game';
import type { HolePlay } from '@/lib/golf/rules/hole';
import { describeEnding, describePlace, describeRoll, scoreName } from '@/lib/golf/rules/narration';
import type { Shot } from '@/lib/golf/rules/shot';
import { hasWind } from '@/lib/golf/rules/wind';
import { DiceEntry, Rolled } from '../Dice';
import { MainAction, Prompt } from '../Prompt';
import styles from '../play.module.css';
import { ClubChoice } from './ClubChoice';
import { OrderChoice } from './OrderChoice';
import { type Scene, shotsOn } from './scene';
import { TargetChoice } from './TargetChoice';
import type { Pointing } from './targets';
import { describeGoal, describeLie, describeResult } from './words';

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
  const number = venueNeedingWind(game)?.number;
  return `for the wind’s direction on ${number ? `hole ${number}` : 'the range'}`;
}

interface GolfPromptProps {
  /** Changes with every answer. */
  step: number;
  scene: Scene;
  pointing: Pointing;
  fates: readonly Weighted<Fate>[];
  hasRealDice: boolean;
  /** Whether the next answer comes by itself. */
  isAutomatic: boolean;
  answer: (...answers: readonly Answer[]) => void;
  roll: (dice: number) => number[];
  /** What the big button does once the game is over. */
  atEnd: { readonly label: string; readonly run: () => void };
  children?: ReactNode;
}

function Step({ scene, pointing, fates, hasRealDice, answer, roll, atEnd }: GolfPromptProps): ReactNode {
  const { need, shot, implied, game } = scene;
  const onward = game.played.length < game.venues.length ? 'Next hole' : 'On to the play-off';
  const isWindy = hasWind(game.setup.rules);
  const give = (...answers: Answer[]): void => answer(...implied, ...answers);
  const choice = (ask: string): ReactNode => (
    <>
      <p>{ask}</p>
      <TargetChoice scene={scene} pointing={pointing} fates={fates} give={give} />
    </>
  );
  switch (need.kind) {
    case 'roll': {
      const words = purposeOf(game, need);
      if (!hasRealDice) {
        return (
          <MainAction
            label={scene.isBetweenHoles ? onward : `Roll ${words}`}
            run={() => give({ kind: 'roll', dice: roll(need.dice) })}
          />
        );
      }
      return (
        <>
          <p>
            Roll {count(need.dice, 'die', 'dice')} {words}, and enter what you see.
          </p>
          <DiceEntry amount={need.dice} onRoll={(dice) => give({ kind: 'roll', dice })} />
        </>
      );
    }
    case 'order':
      return <OrderChoice setup={game.setup} sides={need.sides} give={give} />;
    case 'next':
      return <MainAction label={onward} run={() => give({ kind: 'next' })} />;
    case 'tee':
      return choice(
        `${describeGoal(scene)} Choose a tee${isWindy ? ', and mind the wind: it moves the ball once it has landed' : ''}.`,
      );
    case 'declare':
      return (
        <>
          <p>{describeLie(shot as Shot)} Choose a club; you aim after the roll.</p>
          <ClubChoice shot={shot as Shot} give={give} />
        </>
      );
    case 'aim':
      return choice(`The ball goes exactly ${count(need.distance, 'hex', 'hexes')}. Choose a lit hex.`);
    case 'spin':
      return choice(`A clean hit onto short grass: you may spin the ball one hex${isWindy ? ' before the wind' : ''}.`);
    case 'gimme':
      return <MainAction label="Tap in the gimme" run={() => give({ kind: 'gimme' })} />;
    case 'clock':
      return <MainAction label="Start the clock" run={() => give({ kind: 'clock', atMs: Date.now() })} />;
    default:
      if (!shot) return <MainAction {...atEnd} />;
      return (
        <>
          <p>{describeEnding(shot) ?? `The ball stops ${describePlace(shot, shot.ball)}.`}</p>
          <MainAction label="Go on" run={() => give()} />
        </>
      );
  }
}

function Reroll({ focus, run }: { focus: number; run: () => void }): ReactNode {
  useCommands({ Focus: [{ id: 'reroll', label: 'Roll again, for a focus point', keys: ['r'], run }] });
  return (
    <Button className={styles.reroll} onClick={run}>
      Reroll <small>{focus} focus left</small>
    </Button>
  );
}

/** The roll that was just made; or, at the start of a shot, how the last one ended. */
function Latest({ scene: { hole, shot, game }, action }: { scene: Scene; action: ReactNode }): ReactNode {
  const last = hole && shotsOn(hole, shot).at(-1);
  const roll = last?.shot.events.findLast((event) => event.kind === 'roll');
  if (!last || !roll) return null;
  const isEarlier = last.shot !== shot;
  return (
    <Rolled key={`roll ${last.shot.events.indexOf(roll)}`} dice={roll.dice} action={action}>
      {isEarlier && game.setup.players.length > 1 && `${game.setup.players[last.player].name}: `}
      {describeRoll(last.shot, roll)} {isEarlier && describeEnding(last.shot)}
    </Rolled>
  );
}

/** With more balls than this, the scorecard says it better. */
const MOST_SCORES = 8;

function HoleScores({ scene: { game }, hole }: { scene: Scene; hole: HolePlay }): ReactNode {
  if (hole.venue.number === null || hole.balls.length > MOST_SCORES) return null;
  return hole.balls.map((ball) => (
    <p key={ball.players[0]}>
      {ball.players.map((seat) => game.setup.players[seat].name).join(' & ')}:{' '}
      {ball.score === null
        ? 'picked up, as the hole was decided'
        : `${ball.score} (${scoreName(ball, hole.venue.par)})`}
    </p>
  ));
}

function promptTitle({ game, hole, need, shot, isBetweenHoles }: Scene, seat: number | null): string {
  if (need.kind === 'nothing' && !shot) return 'The game is over';
  if (seat === null) return isBetweenHoles ? `Hole ${hole?.venue.number} is done` : 'The winds';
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
  return (
    <Prompt title={promptTitle(scene, seat)} seat={seat} question={isAutomatic ? null : props.step}>
      {need.kind === 'nothing' && !shot && <strong data-testid="result">{describeResult(game)}</strong>}
      {scene.isBetweenHoles && hole ? (
        <HoleScores scene={scene} hole={hole} />
      ) : (
        <Latest scene={scene} action={reroll} />
      )}
      {isAutomatic ? (
        <p className="muted">{need.kind === 'roll' ? `Rolling ${purposeOf(game, need)}…` : 'Playing…'}</p>
      ) : (
        <Fragment key={props.step}>
          <Step {...props} />
          {children}
        </Fragment>
      )}
    </Prompt>
  );
}

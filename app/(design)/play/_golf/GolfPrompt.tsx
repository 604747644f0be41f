import { Sparkles } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { useCommands } from '@/app/_shell/HelpDialog';
import { CommandButton } from '@/app/_ui/Button';
import type { Weighted } from '@/lib/dice/odds';
import { count } from '@/lib/file/words';
import type { Fate } from '@/lib/golf/forecast';
import { playerUp } from '@/lib/golf/game';
import { type HolePlay, RANGE_BALLS } from '@/lib/golf/hole';
import { describeEnding, describePlace, describeRoll, scoreName } from '@/lib/golf/narration';
import type { Shot } from '@/lib/golf/shot';
import { type Answer, REROLL, type RollNeed } from '@/lib/golf/turns';
import { DiceEntry, Rolled } from '../Dice';
import { MainAction, Prompt } from '../parts';
import { ClubChoice } from './ClubChoice';
import { type Scene, shotsOn } from './scene';
import { TargetChoice } from './TargetChoice';
import type { Pointing } from './targets';
import { describeResult } from './words';

const ROLL_WORDS: Record<RollNeed['purpose'], string> = {
  order: 'for the order of play',
  focus: 'for focus points',
  direction: 'for the wind’s direction',
  escape: 'to escape the trees',
  distance: 'for distance',
  accuracy: 'for accuracy',
  tree: 'to clear the trees',
  cup: 'to sink the putt',
  wind: 'for the wind',
  hill: 'for the hill',
};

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
  onLeave: () => void;
  children?: ReactNode;
}

function Step({ scene, pointing, fates, hasRealDice, answer, roll, onLeave }: GolfPromptProps): ReactNode {
  const { need, shot, implied, game } = scene;
  const give = (...answers: Answer[]): void => answer(...implied, ...answers);
  const choice = (ask: string): ReactNode => (
    <>
      <p>{ask}</p>
      <TargetChoice scene={scene} pointing={pointing} fates={fates} give={give} />
    </>
  );
  switch (need.kind) {
    case 'roll': {
      const words = ROLL_WORDS[need.purpose];
      if (!hasRealDice) {
        const next = game.hole?.isPlayoff ? 'On to the play-off' : 'Next hole';
        return (
          <MainAction
            label={scene.isBetweenHoles ? next : `Roll ${words}`}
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
    case 'tee':
      return choice('Choose a tee. Mind the wind: it moves the ball after every shot.');
    case 'declare':
      return (
        <>
          <p>
            The ball lies {describePlace(shot as Shot, (shot as Shot).ball)}. Choose a club; you aim after the roll.
          </p>
          <ClubChoice lie={(shot as Shot).lie} give={give} />
        </>
      );
    case 'aim':
      return choice(`The ball goes exactly ${count(need.distance, 'hex', 'hexes')}. Choose a lit hex.`);
    case 'spin':
      return choice('A clean hit onto short grass: you may spin the ball one hex before the wind.');
    case 'gimme':
      return <MainAction label="Tap in the gimme" run={() => give({ kind: 'gimme' })} />;
    case 'clock':
      return <MainAction label="Start the clock" run={() => give({ kind: 'clock', atMs: Date.now() })} />;
    default:
      if (!shot) return <MainAction label="New game" run={onLeave} />;
      return (
        <>
          <p>{describeEnding(shot) ?? `The ball stops ${describePlace(shot, shot.ball)}.`}</p>
          <MainAction label="Go on" run={() => give()} />
        </>
      );
  }
}

function Reroll({ focus, run }: { focus: number; run: () => void }): ReactNode {
  const command = {
    id: 'reroll',
    label: `Roll that again with focus (${focus} left)`,
    icon: Sparkles,
    keys: ['r'],
    run,
  };
  useCommands({ Focus: [command] });
  return <CommandButton command={command} withText />;
}

/** The roll that was just made; or, at the start of a shot, how the last one ended. */
function Latest({ scene: { hole, shot, game } }: { scene: Scene }): ReactNode {
  const last = hole && shotsOn(hole, shot).at(-1);
  const roll = last?.shot.events.findLast((event) => event.kind === 'roll');
  if (!last || !roll) return null;
  const isEarlier = last.shot !== shot;
  return (
    <Rolled key={`roll ${last.shot.events.indexOf(roll)}`} dice={roll.dice}>
      {isEarlier && game.setup.players.length > 1 && `${game.setup.players[last.player].name}: `}
      {describeRoll(last.shot, roll)} {isEarlier && describeEnding(last.shot)}
    </Rolled>
  );
}

function HoleScores({ scene: { game }, hole }: { scene: Scene; hole: HolePlay }): ReactNode {
  if (hole.ground.number === null) return null;
  return hole.balls.slice(0, 8).map(({ players, score }) => (
    <p key={players[0]}>
      {players.map((seat) => game.setup.players[seat].name).join(' & ')}:{' '}
      {score === null ? 'picked up, as the hole was decided' : `${score}, ${scoreName(score, hole.ground.par)}`}
    </p>
  ));
}

function titleOf({ game, hole, need, shot, isBetweenHoles }: Scene, seat: number | null): string {
  if (need.kind === 'nothing' && !shot) return 'The game is over';
  if (seat === null) return isBetweenHoles ? `Hole ${hole?.ground.number} is done` : 'The wind';
  const { name } = game.setup.players[seat];
  if (!hole || hole.wind === null || isBetweenHoles) return name;
  const number = hole.balls[hole.turn].strokes + 1;
  return hole.ground.number === null ? `${name}, ball ${number} of ${RANGE_BALLS}` : `${name}, stroke ${number}`;
}

export function GolfPrompt(props: GolfPromptProps): ReactNode {
  const { scene, isAutomatic, answer, children } = props;
  const { game, hole, need, shot } = scene;
  const seat = playerUp(game);
  return (
    <Prompt title={titleOf(scene, seat)} seat={seat}>
      {need.kind === 'nothing' && !shot && <strong data-testid="result">{describeResult(game)}</strong>}
      {scene.isBetweenHoles && hole ? <HoleScores scene={scene} hole={hole} /> : <Latest scene={scene} />}
      {isAutomatic ? (
        <p className="muted">{need.kind === 'roll' ? `Rolling ${ROLL_WORDS[need.purpose]}…` : 'Playing…'}</p>
      ) : (
        <Fragment key={props.step}>
          <Step {...props} />
          {game.shot?.held && <Reroll focus={game.shot.focus} run={() => answer(REROLL)} />}
          {children}
        </Fragment>
      )}
    </Prompt>
  );
}

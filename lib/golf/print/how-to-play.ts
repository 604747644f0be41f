/** The rules page. It leaves out what the rules in force do not have. */
import type { RulesText } from '../../core/print/text-pages';
import { count, countInWords, listOr } from '../../core/words';
import { canFailChecks, fullFocus } from '../rules/checks';
import { CLUBS, diceOf } from '../rules/clubs';
import { LIES, rulesFrom } from '../rules/lies';
import type { Rules } from '../rules/rulebook';
import { hasWind } from '../rules/wind';
import { costOf, diceFor, gimmeReach } from '../rules/wording';
import { pickUpReminder, sentences, upTo } from './wording';

type Section = RulesText[number];

const section = (heading: string, ...paragraphs: readonly (string | false)[]): Section => [
  heading,
  ...paragraphs.filter((paragraph) => paragraph !== false),
];

function getReady(rules: Rules): Section {
  const mostDice = Math.max(
    hasWind(rules) || rules.focus === 'rolled' ? 2 : 1,
    ...CLUBS.map((club) => diceOf(rules, club)),
  );
  return section(
    'Get ready',
    sentences(
      `You need ${countInWords(mostDice, 'die', 'dice')} and a pencil.`,
      canFailChecks(rules) &&
        `Write ${countInWords(rules.accuracyNumbers, 'number', 'different numbers')} from 1 to 6 in your accuracy boxes. A check is a roll of one die, and it passes on one of your numbers.`,
    ),
    sentences(
      rules.focus === 'rolled' && 'Roll two dice, and cross out as many focus boxes as they differ by.',
      hasWind(rules) &&
        'Before anyone plays, roll one die for each hole, find it on the wind template, and draw that arrow in the hole’s hexagon.',
      'Start each hole from any of its tees.',
    ),
  );
}

function takeAShot(rules: Rules): Section {
  const { roughPenalty, curves } = rules;
  const hasChecks = canFailChecks(rules);
  const fluffs = LIES.flatMap((lie) => {
    const { penalty, fluffsUpTo } = rulesFrom(rules, lie);
    return 1 - penalty <= fluffsUpTo ? `${upTo(fluffsUpTo)} from ${lie}` : [];
  });
  const steps = [
    hasChecks && 'In trees, pass a check first, or the stroke is lost. If you pass, no tree can stop this shot.',
    sentences(
      curves ? 'Name a club, and say straight or curved.' : 'Name a club.',
      `A wood rolls ${diceFor(rules, 'wood')} (fairway only), an iron ${rules.ironDice}, a wedge ${rules.wedgeDice}.`,
      `Sand allows ${diceFor(rules, 'sand wedge')}${curves ? ', straight' : ''}.`,
      `The green allows the putter alone: ${diceFor(rules, 'putter')}.`,
    ),
    `Roll the distance${roughPenalty > 0 ? `, less ${roughPenalty} from rough or trees` : ''}.`,
    hasChecks && 'Make an accuracy check, except from sand or the green. Failing halves the distance, rounded up.',
    `The shot is fluffed, and the ball stays, at a distance of ${listOr(fluffs)}.`,
    curves
      ? `Aim, and move exactly that many hexes. A curved shot goes at least ${count(rules.shortestLeg, 'hex', 'hexes')} (a putt at least ${rules.shortestPuttLeg}), then has to bend once by 60°, if it is long enough.`
      : 'Aim in one of the six directions, and move exactly that many hexes in a straight line.',
    hasChecks
      ? 'Flying over trees takes one check; fail, and the ball stops in the first of them. A putt that runs over the cup takes a check too; pass, and it is holed.'
      : 'The ball flies over all trees. A putt that runs over the cup is holed.',
    rules.spin &&
      `If you ${hasChecks ? 'passed for accuracy' : 'hit from fairway, rough or trees'} and landed on fairway or green, you may spin the ball to a neighboring hex that is dry and in bounds.`,
    hasWind(rules) &&
      sentences(
        `Roll two dice: the wind moves the ball by ${rules.wind === 'light' ? 'half their difference, rounded down' : 'their difference'}.`,
        rules.windAfterPutts ? 'It blows after a putt too.' : 'There is no wind after a putt.',
      ),
    'If the ball now lies on a hill, roll one die and move it along the arrows, once.',
  ];
  return section('Take a shot', ...steps.filter(Boolean).map((step, index) => `${index + 1}. ${step}`));
}

function whereItStops(rules: Rules, hasHatching: boolean): Section {
  return section(
    'Where the ball stops',
    sentences(
      'A ball that ends any of these moves on the cup is holed. Landing in sand, trees or water ends a shot at once.',
      `A ball that ${hasWind(rules) ? 'wind or a hill' : 'a hill'} moves stops in the first sand or trees, and is lost in the first water, or once it is out of bounds.`,
      rules.gimmeHexes > 0 && `A ball on the green ${gimmeReach(rules.gimmeHexes)} is a gimme: one stroke, no roll.`,
    ),
    sentences(
      `A shot is ${costOf(rules, 'rest')}.`,
      `One that ends in water is ${costOf(rules, 'water')} in all: drop the ball on the last dry hex of its way.`,
      `One that ends out of bounds (off the sheet${hasHatching ? ', or on a hatched hex' : ''}) is ${costOf(rules, 'out')} in all: go back to where you hit it.`,
      pickUpReminder(rules),
    ),
  );
}

const focus = (rules: Rules): Section =>
  section(
    'Focus',
    `Cross out a focus box to repeat the distance roll${canFailChecks(rules) ? ' or the check' : ''} that you just made, as often as you can pay. ${hasWind(rules) ? 'Wind and hills' : 'Hills'} are never rolled again.`,
  );

const LIES_OF_HEXES = section(
  'What a hex counts as',
  'From easy to hard, the terrains are green, fairway, rough, sand, trees and water. A mixed hex is its easiest one in an easy game and its hardest in a hard game. In a standard game it is its largest, or the easier of equals. Inside another hole’s dashed line, fairway and green are rough.',
);

const whoWins = ({ parPoints }: Rules): Section =>
  section(
    'Who wins',
    'Whoever rolls highest with one die chooses the first order. Take shots in turn. The winner of a hole goes last on the next; after a tie, reverse the order.',
    `Stroke play: the fewest strokes, with ties played off from hole 1. Match play: the most holes. Stableford: ${count(parPoints, 'point')} for par, one more or less for each stroke, never below 0. Speed golf: the shortest time. Pairs take turns with one ball (foursomes) or count their better ball (four-ball).`,
  );

const drivingRange = (rules: Rules): Section =>
  section(
    'The driving range',
    `You have ${countInWords(fullFocus(rules), 'focus point')} and ${countInWords(rules.rangeBalls, 'ball')}, each from a tee marked R. A zone scores once, when a ball comes to rest in it. Hit them all with a ball to spare for ${count(rules.rangeBonus, 'more point')}.`,
  );

/** `hasHatching` says whether the course has painted out of bounds. */
export const howToPlay = (rules: Rules, hasHatching: boolean): RulesText => [
  getReady(rules),
  takeAShot(rules),
  whereItStops(rules, hasHatching),
  ...(fullFocus(rules) > 0 ? [focus(rules)] : []),
  LIES_OF_HEXES,
  whoWins(rules),
  drivingRange(rules),
];

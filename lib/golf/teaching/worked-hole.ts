/** One hole from tee to cup. Its length follows from the clubs, so it is played once on a lawn, and then built to fit. */
import { MEAN_FACE } from '../../core/dice/odds';
import { disc } from '../../core/hex/figures';
import { blockAround, growBlock, hexesIn } from '../../core/hex/grid';
import { type Direction, type Hex, hexAt, step } from '../../core/hex/hex';
import { centerOf } from '../../core/hex/positions';
import type { Say } from '../../core/language/catalog';
import { sum } from '../../core/numbers';
import type { Chapter, Moment } from '../../core/teaching/guide';
import { blankSheet, DRAFT_HOLE, type Sheet } from '../course/course';
import { drawWindDial } from '../drawing/marker';
import { drawTee } from '../drawing/pieces';
import { paintTerrain } from '../edit/paint';
import { canFailChecks, fullFocus, usualAccuracy } from '../rules/checks';
import { movesOf } from '../rules/forecast';
import type { Rules } from '../rules/rulebook';
import { type Ending, type Shot, type ShotEvent, strokesFor } from '../rules/shot';
import { hasWind, windSpeed } from '../rules/wind';
import type { TeachingContext } from './context';
import type { Example } from './examples';
import { Pencil } from './pencil';
import { playScript, type Script, straight } from './scripted-shots';

const [NE, SE]: Direction[] = [1, 2];

/** The ground has room for clubs of four dice. */
const GROUND = { ...blankSheet({ cols: 44, rows: 20 }), holes: [DRAFT_HOLE] };
const TEE = hexAt(2, 12);

function drive({ woodDice, curves, shortestLeg }: Rules): Script {
  const roll = Math.ceil(woodDice * MEAN_FACE);
  const bend = { after: Math.max(shortestLeg, roll >> 1), turn: 1 } as const;
  return {
    from: TEE,
    club: 'wood',
    roll,
    aim: { direction: NE, bend: curves ? bend : null },
    spin: NE,
    wind: SE,
    windDice: [5, 3],
  };
}

const approach = (rules: Rules, from: Hex): Script => ({
  from,
  club: 'iron',
  roll: rules.ironDice * 4 + 1,
  aim: straight(rules.curves ? NE : SE),
  spendsFocus: fullFocus(rules) > 0,
  fails: 'accuracy',
  wind: SE,
});

function playOn(sheet: Sheet, rules: Rules): Shot[] {
  const first = playScript(rules, sheet, drive(rules));
  return [first, playScript(rules, sheet, approach(rules, first.ball))];
}

const hexesOf = (shots: readonly Shot[]): Hex[] => shots.flatMap(movesOf).flatMap(({ way }) => way);

export function workedHole(rules: Rules): Example {
  const onLawn = playOn(paintTerrain(GROUND, hexesIn(GROUND), 'fairway'), rules);
  const [putt, aim] = [Math.max(2, rules.gimmeHexes + 1), rules.curves ? SE : NE];
  const cup = step(onLawn[1].ball, aim, putt);
  const fairway = hexesOf(onLawn)
    .slice(3)
    .flatMap((hex) => disc(hex, 1));
  const mown = paintTerrain(paintTerrain(GROUND, [TEE, ...fairway], 'fairway'), disc(cup, putt), 'green');
  const sheet = { ...mown, holes: [{ ...DRAFT_HOLE, tees: [TEE], cup }] };
  const shots = playOn(sheet, rules);
  return {
    sheet,
    shots: [...shots, playScript(rules, sheet, { from: shots[1].ball, roll: putt + 2, aim: straight(aim) })],
  };
}

function beatOf(event: ShotEvent, shot: Shot, say: Say): Moment | null {
  if (event.kind === 'reroll') return { dice: [], text: say('worked.focus') };
  if (event.kind === 'move') return event.cause === 'spin' ? { dice: [], text: say('worked.spin') } : null;
  const { dice, purpose } = event;
  if (purpose === 'distance') return { dice, text: say('worked.distance', { hexes: sum(dice) }) };
  if (purpose === 'cup') return { dice, text: say('worked.cup') };
  if (purpose === 'wind') return { dice, text: say('worked.wind', { hexes: windSpeed(shot.lieRules.wind, dice) }) };
  return { dice, text: say('worked.check', { passed: shot.setup.accuracy.includes(dice[0]), hexes: shot.distance }) };
}

export function workedHoleChapter({ rules, say, palette }: TeachingContext): Chapter {
  const { sheet, shots } = workedHole(rules);
  const strokes = sum(shots.map(({ ending }) => strokesFor(rules, ending as Ending)));
  const turns = shots.map((shot): Moment[] => [
    { dice: [], text: say('worked.club', { club: shot.club ?? '', shape: rules.curves ? shot.shape : 'none' }) },
    ...shot.events.flatMap((event) => beatOf(event, shot, say) ?? []),
    ...(shot.ending === 'holed' ? [{ dice: [], text: say('worked.holed', { strokes }) }] : []),
  ]);
  const pencil = new Pencil(palette);
  const around = growBlock(blockAround(hexesOf(shots)), 1, sheet);
  const block = { ...around, cols: around.cols + 2 };
  const dial = centerOf(hexAt(block.col + 1, block.row));
  const shapes = [
    ...shots.flatMap(movesOf).flatMap((move) => pencil.move(move, move.way.at(-1) === sheet.holes[0].cup ? 0.3 : 0.15)),
    ...drawTee(centerOf(TEE), '', palette),
    ...shots.flatMap(({ setup }, index) => pencil.count(setup.from, index + 1)),
    ...(hasWind(rules) ? drawWindDial(dial, 0.98, shots[0].setup.wind, palette) : []),
  ];
  const text = say('worked.intro', { checks: canFailChecks(rules), numbers: usualAccuracy(rules).join(', ') });
  return { kind: 'story', title: say('worked.title'), text, picture: pencil.over(sheet, shapes, block), turns };
}

/** The small scenes of the rules, each played by the engine under the rules in force. */
import { disc } from '../../core/hex/figures';
import type { GridSize } from '../../core/hex/grid';
import { type Direction, type Hex, hexAt, step } from '../../core/hex/hex';
import { blankSheet, DRAFT_HOLE, type Sheet } from '../course/course';
import type { Terrain } from '../course/terrain';
import { paintHill, paintTerrain } from '../edit/paint';
import type { Rules } from '../rules/rulebook';
import type { Shot } from '../rules/shot';
import { playScript, type Script, straight } from './scripted-shots';

const EXAMPLE_SIZE = { cols: 11, rows: 4 };

const [NE, SE]: Direction[] = [1, 2];

export interface Example {
  readonly sheet: Sheet;
  readonly shots: readonly Shot[];
}

export interface Scene {
  readonly size?: GridSize;
  readonly ground?: readonly (readonly [Terrain, readonly Hex[]])[];
  readonly cup?: Hex;
  readonly hills?: readonly Hex[];
  readonly scripts: readonly Script[];
}

const [LOW, HIGH] = [hexAt(1, 2), hexAt(2, 0)];
const LANDING = step(HIGH, SE, 4);

const SCENES = {
  straight: () => ({ scripts: [{ from: hexAt(3, 2), roll: 5, aim: straight(NE) }] }),
  curve: ({ shortestLeg }) => ({
    scripts: [{ from: hexAt(2, 3), roll: 6, aim: { direction: NE, bend: { after: shortestLeg, turn: 1 } } }],
  }),
  spin: () => ({
    ground: [['green', disc(step(LANDING, NE), 2)]],
    cup: step(LANDING, NE, 2),
    scripts: [{ from: HIGH, roll: 4, aim: straight(SE), spin: NE }],
  }),
  wind: () => ({ scripts: [{ from: LOW, roll: 4, aim: straight(NE), wind: SE, windDice: [5, 2] }] }),
  hill: () => ({
    hills: [step(LOW, NE, 4), hexAt(5, 1), hexAt(6, 0), hexAt(4, 0)],
    scripts: [{ from: LOW, roll: 4, aim: straight(NE), hillDie: 3 }],
  }),
  trees: () => ({
    ground: [['trees', [1, 2, 3].flatMap((row) => [hexAt(5, row - 1), hexAt(6, row)])]],
    scripts: [
      { from: hexAt(3, 2), roll: 5, aim: straight(NE) },
      { from: hexAt(3, 3), roll: 5, aim: straight(NE), fails: 'tree' },
    ],
  }),
  drop: () => ({
    ground: [['water', [...disc(hexAt(7, 2), 1), ...disc(hexAt(8, 2), 1)]]],
    scripts: [{ from: HIGH, roll: 6, aim: straight(SE) }],
  }),
  putt: () => ({
    ground: [['green', disc(hexAt(5, 2), 3)]],
    cup: hexAt(6, 2),
    scripts: [{ from: hexAt(3, 0), roll: 5, aim: straight(SE) }],
  }),
} satisfies Record<string, (rules: Rules) => Scene>;

export type ExampleName = keyof typeof SCENES;

export const exampleOf = (name: ExampleName, rules: Rules): Example => playScene(SCENES[name](rules), rules);

export function playScene(
  { size = EXAMPLE_SIZE, ground = [], cup, hills = [], scripts }: Scene,
  rules: Rules,
): Example {
  const tees = scripts.map(({ from }) => from);
  const teed = paintTerrain(blankSheet(size), tees, 'fairway');
  const painted = ground.reduce((each, [terrain, hexes]) => paintTerrain(each, hexes, terrain), teed);
  const sheet = { ...paintHill(painted, hills, SE), holes: [{ ...DRAFT_HOLE, cup: cup ?? null }] };
  return { sheet, shots: scripts.map((script) => playScript(rules, sheet, script)) };
}

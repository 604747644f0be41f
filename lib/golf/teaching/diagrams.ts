/** The pictures of the rules. Lines, dice and the numbers in the captions are all read off played examples. */
import { point } from '../../core/drawing/paths';
import type { Shape } from '../../core/drawing/shapes';
import { plus } from '../../core/geometry/plane';
import { neighbors } from '../../core/hex/hex';
import { centerOf } from '../../core/hex/positions';
import type { PhraseValues } from '../../core/language/catalog';
import type { Illustrated } from '../../core/teaching/guide';
import { drawWindDial } from '../drawing/marker';
import type { ShotRoll } from '../rules/answers';
import { canFailChecks } from '../rules/checks';
import { movesOf } from '../rules/forecast';
import { type RollEvent, type Shot, strokesFor } from '../rules/shot';
import { hasWind } from '../rules/wind';
import type { TeachingContext } from './context';
import { type ExampleName, exampleOf } from './examples';
import { Pencil } from './pencil';

export interface Diagram extends Illustrated {
  readonly name: ExampleName;
}

interface Telling {
  readonly shapes: readonly Shape[];
  readonly values?: PhraseValues;
}

type Teller = (shots: readonly Shot[], pencil: Pencil, context: TeachingContext) => Telling;

export const rolled = ({ events }: Shot, purpose: ShotRoll): readonly number[] =>
  events.findLast((event): event is RollEvent => event.kind === 'roll' && event.purpose === purpose)?.dice ?? [];

const LOWER_RIGHT = point(7.6, 3.4);

/** Draws the flight plain, and counts the hexes of the move after it. */
function pushed(shot: Shot, pencil: Pencil): Telling & { readonly hexes: number } {
  const [flight, push] = movesOf(shot);
  const shapes = [...pencil.move(flight), ...pencil.counted(push), pencil.ball(flight.way[0])];
  return { shapes, hexes: push.way.length - 1 };
}

const TELLERS: Record<ExampleName, Teller> = {
  straight([shot], pencil) {
    const { from } = shot.setup;
    return {
      shapes: [
        pencil.sixWays(from),
        ...pencil.counted(movesOf(shot)[0]),
        pencil.ball(from),
        ...pencil.dice(rolled(shot, 'distance'), plus(LOWER_RIGHT, point(-1.4, 0))),
      ],
      values: { hexes: shot.distance },
    };
  },
  curve: ([shot], pencil) => ({
    shapes: [
      ...pencil.counted(movesOf(shot)[0]),
      pencil.ball(shot.setup.from),
      ...pencil.dice(rolled(shot, 'distance'), point(0.9, 0.9)),
    ],
    values: { leg: shot.lieRules.shortestLeg },
  }),
  spin([shot], pencil) {
    const [flight, spin] = movesOf(shot);
    const others = neighbors(spin.way[0]).filter((hex) => hex !== shot.ball);
    return {
      shapes: [
        ...pencil.move(flight),
        pencil.dots(others),
        ...pencil.move(spin),
        ...[flight.way[0], ...spin.way].map((hex) => pencil.ball(hex)),
      ],
    };
  },
  wind([shot], pencil, { palette }) {
    const { shapes, hexes } = pushed(shot, pencil);
    const [first, second] = rolled(shot, 'wind');
    return {
      shapes: [
        ...shapes,
        ...drawWindDial(point(3.9, 3.3), 1.2, shot.setup.wind, palette),
        ...pencil.dice([first, second], point(5.2, 3.3)),
      ],
      values: { first, second, hexes },
    };
  },
  hill([shot], pencil) {
    const { shapes, hexes } = pushed(shot, pencil);
    return { shapes: [...shapes, ...pencil.dice(rolled(shot, 'hill'), point(5.2, 3.3))], values: { hexes } };
  },
  trees: (shots, pencil) => ({
    shapes: shots.flatMap((shot) => {
      const [flight] = movesOf(shot);
      const [face] = rolled(shot, 'tree');
      const beside = point(1, centerOf(shot.setup.from).y - 0.1);
      return [
        ...pencil.move(flight),
        pencil.ball(flight.way[0]),
        pencil.ball(shot.ball),
        ...pencil.check(face, shot.setup.accuracy.includes(face), beside),
      ];
    }),
  }),
  drop([shot], pencil, { rules }) {
    const [flight] = movesOf(shot);
    return {
      shapes: [
        ...pencil.move(flight, 0.3),
        pencil.cross(flight.way[flight.way.length - 1]),
        pencil.ball(flight.way[0]),
        pencil.ball(shot.ball),
      ],
      values: { strokes: strokesFor(rules, 'water') },
    };
  },
  putt([shot], pencil, { rules }) {
    const [flight] = movesOf(shot);
    const check = rolled(shot, 'cup').flatMap((face) =>
      pencil.check(face, shot.ending === 'holed', plus(LOWER_RIGHT, point(0.5, 0))),
    );
    return {
      shapes: [
        ...pencil.move(flight, 0.34),
        pencil.ball(flight.way[0]),
        ...pencil.dice(rolled(shot, 'distance'), point(0.9, 0.9)),
        ...check,
      ],
      values: { roll: shot.distance, hexes: flight.way.length - 1, checks: canFailChecks(rules) },
    };
  },
};

export function playedFigure(name: ExampleName, context: TeachingContext): Diagram {
  const { sheet, shots } = exampleOf(name, context.rules);
  const pencil = new Pencil(context.palette);
  const { shapes, values } = TELLERS[name](shots, pencil, context);
  return {
    name,
    picture: pencil.over(sheet, shapes),
    title: context.say(`figure.${name}.title`),
    text: context.say(`figure.${name}`, values),
  };
}

export function figuresOf(context: TeachingContext): Diagram[] {
  const { rules, features } = context;
  const isNeeded: Record<ExampleName, boolean> = {
    straight: true,
    curve: rules.curves,
    spin: rules.spin,
    wind: hasWind(rules),
    hill: features.has('hill'),
    trees: features.has('trees') && canFailChecks(rules),
    drop: features.has('water'),
    putt: true,
  };
  const names = (Object.keys(isNeeded) as ExampleName[]).filter((name) => isNeeded[name]);
  return names.map((name) => playedFigure(name, context));
}

/** Reads what a map's tags say of a hole: its number, name, par, length and stroke index. */

import { lengthOfLine } from '../../../core/geometry/lines';
import { nearest } from '../../../core/numbers';
import { onlyDefined } from '../../../core/objects';
import { HIGHEST_STROKE_INDEX } from '../../course/course';
import { toMeters } from '../../course/lengths';
import { type Feature, isNamedByNumber, numbersOf } from '../features';
import type { Tags } from '../kinds';
import { HIGHEST_PAR, type RealHole } from '../real-hole';
import type { MapLine } from '../rings';

/** The back tees come first, as a hole is played from there. */
const USUAL_TEES = ['black', 'white', 'yellow', 'blue', 'men'];

/** Returns a tag's plain value, and then those for each tee, such as `par:yellow`. */
function valuesOf(tags: Tags, name: string): string[] {
  const forTees = Object.keys(tags).filter((key) => key.startsWith(`${name}:`));
  return [name, ...USUAL_TEES.map((tee) => `${name}:${tee}`), ...forTees.sort()].flatMap((key) => tags[key] ?? []);
}

const numberIn = (value: string): number => Number(/\d+/.exec(value)?.[0]);

const numberUpTo = (most: number, values: readonly string[]): number | undefined =>
  values.map(numberIn).find((number) => number >= 1 && number <= most);

/** A stated length that is off by more than this share belongs to another tee, or is a slip. */
const MOST_DISAGREEMENT = 0.12;

/** A length without a unit is in meters by the map's rules, but many type the yards from their card. */
function statedMetersOf(tags: Tags, line: MapLine): number | undefined {
  const readings = valuesOf(tags, 'dist').flatMap((value) => {
    const [meters, yards] = [numberIn(value), toMeters(numberIn(value), 'yards')];
    return /\d\s*y/i.test(value) ? [yards] : /\d\s*m/i.test(value) ? [meters] : [meters, yards];
  });
  const measured = lengthOfLine(line);
  const likely = readings.filter(Number.isFinite);
  return nearest(likely, (meters) => Math.abs(meters / measured - 1), MOST_DISAGREEMENT) ?? undefined;
}

export function labeledHole(feature: Feature, line: MapLine): RealHole {
  const { tags } = feature;
  return {
    line,
    number: numbersOf(feature)[0] ?? null,
    par: numberUpTo(HIGHEST_PAR, valuesOf(tags, 'par')) ?? null,
    name: isNamedByNumber(feature) ? '' : feature.name,
    ...onlyDefined({
      statedMeters: statedMetersOf(tags, line),
      strokeIndex: numberUpTo(HIGHEST_STROKE_INDEX, valuesOf(tags, 'handicap')),
    }),
  };
}

/** Finds lines of play that share a sheet: apart from each other, clear of the edge, and each starting near the last one's end. */

import type { Random } from '../../core/dice/random';
import { anyHeading, veered } from '../../core/geometry/headings';
import { gapToLine, lengthOfLine, pointAlong } from '../../core/geometry/lines';
import { type Box, inBox, inset, type Point, plus, times } from '../../core/geometry/plane';
import { mean } from '../../core/numbers';

export type Line = readonly Point[];

export interface Leg {
  readonly length: number;
  readonly mayBend: boolean;
}

/** In hexes. Wind carries a ball up to five, so a green needs the most room. */
const MARGIN = { tee: 2, line: 3.6, green: 4.6 };
const APART = { tee: 4.8, line: 7, green: 7.6 };
const WALK = { least: 5.2, most: 8 };

const TRIES_PER_LINE = 220;
const ROUTINGS = 70;
const ENOUGH_ROUTINGS = 10;

function proposal(box: Box, { length, mayBend }: Leg, previous: Line | undefined, random: Random): Line {
  const tee = previous
    ? plus(previous[previous.length - 1], times(anyHeading(random), random.between(WALK.least, WALK.most)))
    : { x: box.x + random.between(0, box.width), y: box.y + random.between(0, box.height) };
  const heading = anyHeading(random);
  if (!mayBend) return [tee, plus(tee, times(heading, length))];
  const share = random.between(0.48, 0.64);
  const corner = plus(tee, times(heading, length * share));
  const slope = random.pick([-1, 1]) * (random.chance(0.75) ? random.between(0.5, 1.5) : random.between(0.1, 0.4));
  return [tee, corner, plus(corner, times(veered(heading, slope), length * (1 - share)))];
}

/** Whether all of `line` keeps away from `other`, leaving out the first stretch of `other`, where only its tee is. */
function keepsAway(line: Line, other: Line): boolean {
  const length = lengthOfLine(line);
  const body = [pointAlong(other, 4), ...other.slice(1)];
  for (let along = 0; along < length + 2; along += 2) {
    const point = pointAlong(line, along);
    const needed = along >= length ? APART.green : Math.min(APART.line, APART.tee + along * 0.4);
    if (gapToLine(body, point) < needed || gapToLine(other, point) < APART.tee) return false;
  }
  return true;
}

function fits(box: Box, line: Line, others: readonly Line[]): boolean {
  const margin = (index: number): number =>
    index === 0 ? MARGIN.tee : index === line.length - 1 ? MARGIN.green : MARGIN.line;
  return (
    line.every((point, index) => inBox(inset(box, margin(index)), point)) &&
    inBox(inset(box, MARGIN.line - 0.6), pointAlong(line, 5)) &&
    others.every((other) => keepsAway(line, other) && keepsAway(other, line))
  );
}

function oneRouting(box: Box, legs: readonly Leg[], random: Random): Line[] | null {
  const lines: Line[] = [];
  for (const leg of legs) {
    let found: Line | null = null;
    for (let tries = 0; tries < TRIES_PER_LINE && !found; tries++) {
      const line = proposal(box, leg, lines.at(-1), random);
      if (fits(box, line, lines)) found = line;
    }
    if (!found) return null;
    lines.push(found);
  }
  return lines;
}

/** How much of the sheet lies far from all play. */
function emptiness(box: Box, lines: readonly Line[]): number {
  const shares = [0.08, 0.29, 0.5, 0.71, 0.92];
  const gaps = shares.flatMap((x) =>
    shares.map((y) =>
      Math.min(...lines.map((line) => gapToLine(line, { x: box.x + x * box.width, y: box.y + y * box.height }))),
    ),
  );
  return mean(gaps.map((each) => each * each));
}

/** The routing that fills the box best, or null if none is found. */
export function route(box: Box, legs: readonly Leg[], random: Random): Line[] | null {
  const found: Line[][] = [];
  for (let tries = 0; tries < ROUTINGS * legs.length ** 2 && found.length < ENOUGH_ROUTINGS; tries++) {
    const lines = oneRouting(box, legs, random);
    if (lines) found.push(lines);
  }
  return found.sort((a, b) => emptiness(box, a) - emptiness(box, b))[0] ?? null;
}

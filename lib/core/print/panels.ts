/** Places panels around a main picture, below it or in a column beside it, so that it comes out largest. */
import { memoize } from 'es-toolkit';
import type { Picture } from '../drawing/shapes';
import { type Point, type Size, scaleToFit } from '../geometry/plane';
import { clamp } from '../numbers';
import { padded, row, stack } from './blocks';

export interface Panel {
  /** It may grow by up to `spare`, to fill its column. */
  readonly draw: (width: number, spare?: number) => Picture;
  /** It goes into no narrower column. Panels that need least go there first. */
  readonly leastWidth: number;
}

/** A panel is drawn once for each width, however many pages and trials ask. */
export function panel(leastWidth: number, draw: Panel['draw']): Panel {
  const drawOnce = memoize((width: number) => draw(width));
  return { leastWidth, draw: (width, spare) => (spare ? draw(width, spare) : drawOnce(width)) };
}

export interface Surroundings {
  readonly header: Panel;
  readonly panels: readonly Panel[];
  readonly footer: Picture;
}

export interface Arrangement {
  /** This much is left for the main picture. It may be less than nothing. */
  readonly room: Size;
  readonly around: (main: Picture) => Picture;
  /** Returns where the top left corner of the main picture comes to lie. */
  readonly cornerOf: (main: Size) => Point;
}

const GAP = 1.6;
const SIDE_WIDTHS = [26, 31, 38, 48, 62, 80, 100];
const SIDE_SHARE = 0.45;

/** A side column has to earn its place. */
const SIDE_GAIN = 1.015;

function arranged(
  page: Size,
  { header, panels, footer }: Surroundings,
  aside: readonly Panel[],
  sideWidth: number,
): Arrangement | null {
  const across = (some: readonly Panel[]): Picture[] =>
    some.filter((each) => !aside.includes(each)).map((each) => each.draw(page.width));
  const [above, below] = [across([header]), [...across(panels), footer]];
  const beside = [header, ...panels].filter((each) => aside.includes(each));
  const side = (spare: number): Picture =>
    stack(
      beside.map((each) => each.draw(sideWidth, each === aside[0] ? spare : 0)),
      2 * GAP,
    );
  const room = {
    width: page.width - (aside.length > 0 ? sideWidth + GAP : 0),
    height: page.height - stack([...above, ...below], GAP).height - GAP,
  };
  const needed = side(0).height;
  if (needed > Math.max(0, room.height)) return null;
  const gaps = [...above, ...below].filter(({ height }) => height > 0).length;
  const spacingFor = (main: Size): { loosening: number; left: Size } => {
    const loosening = clamp((room.height - Math.max(main.height, needed)) / gaps, 0, GAP * 1.5);
    return { loosening, left: { ...room, height: room.height - loosening * gaps } };
  };
  const cornerOf = (main: Size): Point => {
    const { loosening, left } = spacingFor(main);
    const top = stack([...above, { ...left, shapes: [] }], GAP + loosening).height - left.height;
    return { x: (left.width - main.width) / 2, y: top + (left.height - main.height) / 2 };
  };
  const around = (main: Picture): Picture => {
    const { loosening, left } = spacingFor(main);
    const middle = row([padded(main, left), side(Math.max(0, main.height - needed))], GAP, 0.5);
    return stack([...above, middle, ...below], GAP + loosening);
  };
  return { room, around, cornerOf };
}

/** `main` is the picture's shape, and it gains nothing by a scale beyond `mostScale`. */
export function surround(page: Size, surroundings: Surroundings, main: Size, mostScale = Infinity): Arrangement {
  const scaleIn = ({ room }: Arrangement): number => Math.min(mostScale, scaleToFit(main, room));
  const waiting = [...surroundings.panels, surroundings.header].toSorted((a, b) => a.leastWidth - b.leastWidth);
  let best = arranged(page, surroundings, [], 0) as Arrangement;
  let toBeat = scaleIn(best) * SIDE_GAIN;
  // What the picture leaves free when it is as high as the page.
  const free = Math.floor(
    page.width - GAP - (main.width * (page.height - surroundings.footer.height - GAP)) / main.height,
  );
  for (const sideWidth of [...SIDE_WIDTHS, ...(free > surroundings.header.leastWidth ? [free] : [])].sort(
    (a, b) => a - b,
  )) {
    if (sideWidth > page.width * SIDE_SHARE || Math.min(mostScale, (page.width - sideWidth) / main.width) <= toBeat)
      break;
    const aside: Panel[] = [];
    for (const each of waiting.filter(({ leastWidth }) => leastWidth <= sideWidth)) {
      const trial = arranged(page, surroundings, [...aside, each], sideWidth);
      if (!trial) continue;
      aside.push(each);
      if (scaleIn(trial) > toBeat) [best, toBeat] = [trial, scaleIn(trial)];
    }
  }
  return best;
}

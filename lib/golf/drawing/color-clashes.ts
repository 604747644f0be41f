/** Terrains whose colors some players, or some printers, cannot tell apart. */
import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  modeLab65,
  modeLrgb,
  modeRgb,
  type Rgb,
  useMode as register,
} from 'culori/fn';
import { grayOf } from '../../core/drawing/color';
import { capitalize, listAnd } from '../../core/words';
import type { Look } from '../course/look';
import { TERRAINS, terrainName } from '../course/terrain';
import { colorsOf } from './themes';

register(modeLrgb);
register(modeLab65);
const toRgb = register(modeRgb);

const rgbOf = (color: string): Rgb => toRgb(color) as Rgb;

const difference = differenceCiede2000();

/** In CIEDE2000, where about 2 can just be seen side by side. */
const LEAST_DIFFERENCE = 6;
const LEAST_GRAY_STEP = 0.05;

/** A distance is 0 for the same color, and 1 where two can just be told apart. */
type Distance = (a: string, b: string) => number;

const seenThrough =
  (...filters: readonly ReturnType<typeof filterDeficiencyProt>[]): Distance =>
  (a, b) =>
    Math.min(...filters.map((filter) => difference(filter(rgbOf(a)), filter(rgbOf(b))))) / LEAST_DIFFERENCE;

const VIEWS: Record<string, Distance> = {
  'in gray': (a, b) => Math.abs(grayOf(a) - grayOf(b)) / LEAST_GRAY_STEP,
  'to the red-green color-blind': seenThrough(filterDeficiencyProt(), filterDeficiencyDeuter()),
  'to the blue-yellow color-blind': seenThrough(filterDeficiencyTrit()),
};

/** Returns the ways of seeing in which two colors are too close. */
export const viewsConfusing = (a: string, b: string): string[] =>
  Object.keys(VIEWS).filter((view) => VIEWS[view](a, b) < 1);

/**
 * Returns a sentence for each pair that the designer's colors have brought too close. A theme's own close pairs differ
 * in their symbols.
 */
export function colorClashes(look: Look): string[] {
  const [own, themes] = [colorsOf(look), colorsOf({ theme: look.theme })];
  return TERRAINS.flatMap((first, index) =>
    TERRAINS.slice(index + 1).flatMap((second) => {
      const views = viewsConfusing(own[first], own[second]).filter(
        (view) => VIEWS[view](own[first], own[second]) < VIEWS[view](themes[first], themes[second]),
      );
      const how = difference(own[first], own[second]) < LEAST_DIFFERENCE ? 'to everyone' : listAnd(views);
      return views.length === 0
        ? []
        : `${capitalize(terrainName(first))} and ${terrainName(second)} look alike ${how}. Make one lighter or darker.`;
    }),
  );
}

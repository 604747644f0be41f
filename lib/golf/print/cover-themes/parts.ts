import { point, polygon, rectangle } from '../../../core/drawing/paths';
import type { Path } from '../../../core/drawing/shapes';
import { type Box, inset, type Point } from '../../../core/geometry/plane';
import { type CoverBoxes, placesAcross } from '../../../core/print/cover-parts';
import type { ColorName } from '../../course/look';

export type Colors = Readonly<Record<ColorName, string>>;

export const CREAM = '#fff8e3';
export const GOLD = '#f0cd6e';

/** Returns a number from 0 to 1 that looks random, and is always the same for the same place. */
export const scatter = (place: number): number => Math.abs(Math.sin(place * 12.9898) * 43758.5453) % 1;

export const footOf = ({ y, height }: Box): number => y + height;

/** Returns all of the ground below a skyline. It ends beyond the ground, so that only the skyline has an outline. */
export const below = ({ ground }: CoverBoxes, skyline: readonly Point[]): Path =>
  polygon([
    ...skyline,
    point(skyline[skyline.length - 1].x, footOf(ground) + 1),
    point(skyline[0].x, footOf(ground) + 1),
  ]);

/** Follows a line across the ground. `heightAt` is measured up from the foot of the window. */
export const skylineOf = ({ ground, window }: CoverBoxes, heightAt: (x: number) => number): Point[] =>
  placesAcross(inset(ground, -1), 0.4).map((x) => point(x, footOf(window) - heightAt(x)));

/** Returns a stripe across the ground, `down` from the top of the window. */
export const stripe = ({ ground, window }: CoverBoxes, down: number, height: number): Path =>
  rectangle({ ...inset(ground, -1), y: window.y + down, height });

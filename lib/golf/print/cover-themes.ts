/** What surrounds the picture on a course's cover, in each theme. Lengths are in hundredths of an upright cover's width. */
import { range } from 'es-toolkit';
import { mix } from '../../core/drawing/color';
import { BLACK, WHITE } from '../../core/drawing/palette';
import { circle, point, polygon, polyline, rectangle } from '../../core/drawing/paths';
import { grouped, type Path, painted, type Shape } from '../../core/drawing/shapes';
import { type Box, inset, type Point, plus, polar } from '../../core/geometry/plane';
import { type CoverBoxes, type CoverTheme, placesAcross } from '../../core/print/cover-parts';
import type { ColorName, Look, Theme } from '../course/look';
import { colorsOf, paletteOf } from '../drawing/themes';

type Colors = Readonly<Record<ColorName, string>>;

const CREAM = '#fff8e3';
const GOLD = '#f0cd6e';

/** Returns a number from 0 to 1 that looks random, and is always the same for the same place. */
const scatter = (place: number): number => Math.abs(Math.sin(place * 12.9898) * 43758.5453) % 1;

const footOf = ({ y, height }: Box): number => y + height;

/** Returns all of the ground below a skyline. It ends beyond the ground, so that only the skyline has an outline. */
const below = ({ ground }: CoverBoxes, skyline: readonly Point[]): Path =>
  polygon([
    ...skyline,
    point(skyline[skyline.length - 1].x, footOf(ground) + 1),
    point(skyline[0].x, footOf(ground) + 1),
  ]);

/** Follows a line across the ground. `heightAt` is measured up from the foot of the window. */
const skylineOf = ({ ground, window }: CoverBoxes, heightAt: (x: number) => number): Point[] =>
  placesAcross(inset(ground, -1), 0.4).map((x) => point(x, footOf(window) - heightAt(x)));

/** Returns a stripe across the ground, `down` from the top of the window. */
const stripe = ({ ground, window }: CoverBoxes, down: number, height: number): Path =>
  rectangle({ ...inset(ground, -1), y: window.y + down, height });

const parkland = ({ title, green, fairway }: Colors): CoverTheme => ({
  ground: title,
  title: CREAM,
  text: GOLD,
  backdrop: ({ ground }) =>
    placesAcross(inset(ground, -40), 16).map((x) =>
      painted(
        polygon([
          point(x + 30, ground.y),
          point(x + 38, ground.y),
          point(x - 30, footOf(ground)),
          point(x - 38, footOf(ground)),
        ]),
        { fill: mix(title, green, 0.13) },
      ),
    ),
  trim: (boxes, paint) => {
    const crowns = (lift: number, pitch: number, fill: string): Shape => {
      const trees = placesAcross(boxes.ground, pitch).map((x) => ({
        x,
        radius: pitch * (0.56 + 0.3 * scatter(x + lift)),
      }));
      const heightAt = (at: number): number =>
        lift + Math.max(...trees.map(({ x, radius }) => Math.sqrt(Math.max(0, radius ** 2 - (at - x) ** 2))));
      return painted(below(boxes, skylineOf(boxes, heightAt)), paint(fill));
    };
    return [
      painted(stripe(boxes, -2.2, 0.35), paint(GOLD)),
      painted(stripe(boxes, -1.1, 1.2), paint(GOLD)),
      crowns(0, 6.2, mix(green, fairway, 0.2)),
      crowns(-2.4, 7.4, mix(title, green, 0.45)),
      crowns(-5.4, 5.6, title),
    ];
  },
});

const links = ({ title, water, sand }: Colors): CoverTheme => ({
  ground: title,
  title: WHITE,
  text: sand,
  backdrop: ({ ground, window }) =>
    range(ground.y, window.y, 3).map((y) =>
      painted(rectangle({ ...ground, y, height: 1.3 }), { fill: mix(title, water, 0.09) }),
    ),
  trim: (boxes, paint) => {
    const { ground, window } = boxes;
    const waves = (lift: number, phase: number, fill: string): Shape =>
      painted(
        below(
          boxes,
          skylineOf(boxes, (x) => lift + 3 * (1 - Math.abs(Math.sin(x / 3.6 + phase)))),
        ),
        paint(fill),
      );
    const pennants = placesAcross(ground, 5.6).map((x, index) =>
      painted(
        polygon([point(x - 2.3, window.y), point(x + 2.3, window.y), point(x, window.y + 5)]),
        paint(['#d6402f', WHITE, title, sand][index % 4]),
      ),
    );
    return [
      ...pennants,
      painted(stripe(boxes, -0.7, 0.9), paint(WHITE)),
      waves(2.4, 0, WHITE),
      waves(1.5, 0, water),
      waves(-1, 1.5, mix(title, water, 0.5)),
      waves(-3.6, 0.3, title),
    ];
  },
});

/** A saguaro is 10 high, and stands on the origin. */
const SAGUARO = [
  [-2.7, -7.4, 1.2, 4],
  [-2.7, -4.6, 2.6, 1.2],
  [1.5, -8.4, 1.2, 3.8],
  [0, -5.8, 2.7, 1.2],
  [-0.8, -10, 1.6, 12],
].map(([x, y, width, height]) => rectangle({ x, y, width, height }, 0.6));

const desert = ({ title, out, water, rough }: Colors): CoverTheme => ({
  ground: title,
  title: CREAM,
  text: rough,
  backdrop: ({ window }) => {
    const sun = point(window.x + window.width / 2, window.y + 12);
    const rays = range(-90, 90, 12).flatMap((turn) =>
      polygon([sun, ...[3, 9].map((more) => plus(sun, polar(200, turn + more)))]),
    );
    return [painted(rays, { fill: mix(title, '#f0902e', 0.24) })];
  },
  trim: (boxes, paint) => {
    const { ground, window } = boxes;
    const dark = mix(title, BLACK, 0.3);
    const mesas = (lift: number, phase: number, fill: string): Shape => {
      const heightAt = (x: number): number =>
        lift + Math.max(0, Math.min(4.6, 11 * Math.sin(x / 5.4 + phase) + 3 * Math.sin(x / 2.3)));
      return painted(below(boxes, skylineOf(boxes, heightAt)), paint(fill));
    };
    const diamonds = placesAcross(ground, 4).map((x, index) =>
      painted(
        polygon(range(0, 360, 90).map((turn) => plus(point(x, window.y - 0.9), polar(1.4, turn)))),
        paint(index % 2 ? water : CREAM),
      ),
    );
    const cacti = [
      [9, 1.5],
      [18, 0.95],
    ].map(([x, scale]) =>
      grouped(
        SAGUARO.map((part) => painted(part, paint(dark))),
        { x, y: footOf(window) + 2, scale },
      ),
    );
    return [
      painted(stripe(boxes, -2.9, 4), paint(dark)),
      ...diamonds,
      mesas(0.6, 1.2, mix(out, '#e07a3a', 0.6)),
      mesas(-2, 4, mix(title, '#e07a3a', 0.3)),
      ...cacti,
      painted(
        below(
          boxes,
          skylineOf(boxes, (x) => Math.sin(x / 9) - 3),
        ),
        paint(dark),
      ),
    ];
  },
});

const snowflake = (at: Point, radius: number): Path =>
  range(0, 360, 60).flatMap((turn) => {
    const fork = plus(at, polar(0.55 * radius, turn));
    const twig = (side: number): Point => plus(fork, polar(0.35 * radius, turn + side));
    return [...polyline([at, plus(at, polar(radius, turn))]), ...polyline([twig(-50), fork, twig(50)])];
  });

/** A fir is 10 high, and stands on the origin. */
const FIR_SIDE = [point(3.4, 0), point(1.5, -3.2), point(2.6, -3.2), point(0.9, -6.4), point(1.7, -6.4)];
const FIR = polygon([...FIR_SIDE, point(0, -10), ...FIR_SIDE.map(({ x, y }) => point(-x, y)).reverse()]);

const winter = ({ title, water, green }: Colors): CoverTheme => ({
  ground: title,
  title: WHITE,
  text: mix(water, WHITE, 0.65),
  backdrop: ({ ground, window }) => {
    const flakes = range(-8, window.y, 9).flatMap((y) =>
      placesAcross(ground, 12).flatMap((x) =>
        snowflake(point(x + 9 * scatter(x + y), y + 6 * scatter(x - y)), 1 + 2.2 * scatter(x * y + 1)),
      ),
    );
    return [painted(flakes, { stroke: mix(title, water, 0.32), width: 0.28 })];
  },
  trim: (boxes, paint) => {
    const { ground, window } = boxes;
    const across = placesAcross(inset(ground, -2), 1.1);
    const icicles = across.map((x, index) => point(x, window.y + 0.6 + (index % 2) * (0.6 + 4.6 * scatter(x) ** 2)));
    const cap = across.map((x) => point(x, window.y - 1.6 - 0.5 * Math.sin(x / 3.1))).reverse();
    const firs = placesAcross(ground, 4.6).map((x, index) =>
      grouped([painted(FIR, paint(mix(title, green, index % 2 ? 0.5 : 0.15)))], {
        x: x + 2 * scatter(x),
        y: footOf(window) + 1.4,
        scale: 0.5 + 0.55 * scatter(x + 3),
      }),
    );
    const drift = (lift: number, phase: number, fill: string): Shape =>
      painted(
        below(
          boxes,
          skylineOf(boxes, (x) => lift + Math.sin(x / 8 + phase)),
        ),
        paint(fill),
      );
    return [
      painted(polygon([...icicles, ...cap]), { stroke: water, width: 0.2, ...paint(WHITE) }),
      ...firs,
      drift(0.4, 0, WHITE),
      drift(-2.2, 1, mix(water, WHITE, 0.4)),
      drift(-3.8, 1.6, title),
    ];
  },
});

/** Returns every other bar of the scale that runs around a map. */
function scaleBars({ x, y, width, height }: Box, thickness: number): Path {
  const bars = (length: number): [number, number][] => {
    const amount = 2 * Math.round(length / 12) + 1;
    return range(0, amount, 2).map((index) => [(index * length) / amount, length / amount]);
  };
  return [
    ...bars(width).flatMap(([from, long]) =>
      [y - thickness, y + height].flatMap((at) => rectangle({ x: x + from, y: at, width: long, height: thickness })),
    ),
    ...bars(height).flatMap(([from, long]) =>
      [x - thickness, x + width].flatMap((at) => rectangle({ x: at, y: y + from, width: thickness, height: long })),
    ),
  ];
}

const survey = ({ title, rough, sand }: Colors): CoverTheme => ({
  ground: mix(rough, sand, 0.4),
  title,
  text: title,
  inset: 7,
  backdrop: ({ ground }) => {
    const contours = [point(4, 6), point(ground.x + ground.width - 6, footOf(ground) - 10)].flatMap((peak) =>
      range(3, 70, 3).flatMap((radius) =>
        polygon(
          range(0, 360, 3).map((turn) =>
            plus(
              peak,
              polar(
                radius *
                  (1 +
                    0.13 * Math.sin(turn * (Math.PI / 60) + radius / 14) +
                    0.05 * Math.sin(turn * (Math.PI / 25.714))),
                turn,
              ),
            ),
          ),
        ),
      ),
    );
    return [painted(contours, { stroke: mix(mix(rough, sand, 0.4), title, 0.14), width: 0.18 })];
  },
  trim: ({ window }, paint) => {
    const line = { stroke: paint(title).stroke ?? title, width: 0.22 };
    const rose = point(window.x + 8, footOf(window) - 6);
    const points = [45, 135, 225, 315, 0, 90, 180, 270].flatMap((turn) =>
      [-45, 45].map((side) =>
        painted(polygon([rose, plus(rose, polar(turn % 90 ? 6.4 : 10.5, turn)), plus(rose, polar(2, turn + side))]), {
          ...line,
          fill: side > 0 ? line.stroke : paint(CREAM).fill,
        }),
      ),
    );
    return [
      painted(scaleBars(window, 0.9), paint(title)),
      ...[0, -0.9, -2.1].map((by) => painted(rectangle(inset(window, by)), line)),
      ...[7.6, 6.8].map((radius) => painted(circle(rose, radius), { ...paint(CREAM), ...line })),
      ...points,
    ];
  },
});

const COVER_THEMES: Record<Theme, (colors: Colors) => CoverTheme> = { parkland, links, desert, winter, survey };

export const coverThemeOf = (look: Look): CoverTheme =>
  COVER_THEMES[look.theme ?? 'parkland']({ ...colorsOf(look), title: paletteOf(look).accent });

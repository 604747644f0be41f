/** Colors as `#rrggbb`. */

const channelsOf = (color: string): number[] => [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));

const colorOf = (channels: readonly number[]): string =>
  `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;

/** Returns the color that lies `share` of the way from one to the other. */
export function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  return colorOf(channelsOf(from).map((value, index) => value + (target[index] - value) * share));
}

/** Returns 0 for black and 1 for white, as a black-and-white printer sees a color. */
export function grayOf(color: string): number {
  const [red, green, blue] = channelsOf(color);
  return (0.299 * red + 0.587 * green + 0.114 * blue) / 255;
}

/** Returns 0 for black, white and gray, and 1 for the purest colors. */
export function chromaOf(color: string): number {
  const channels = channelsOf(color);
  return (Math.max(...channels) - Math.min(...channels)) / 255;
}

/** Darkens a color, if need be, until it is no lighter than `gray`. */
export const noLighterThan = (color: string, gray: number): string =>
  grayOf(color) <= gray ? color : mix(color, '#000000', 1 - gray / grayOf(color));

/** Returns a color as it would look if it were printed several times over itself. */
export const overprinted = (color: string, times: number): string =>
  colorOf(channelsOf(color).map((value) => 255 * (value / 255) ** times));

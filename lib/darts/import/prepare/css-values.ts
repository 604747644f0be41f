/** Rewrites the values of newer CSS in the older forms that resvg reads. */

import {
  modeHsl,
  modeHwb,
  modeLab,
  modeLch,
  modeOklab,
  modeOklch,
  modeP3,
  modeRgb,
  parse,
  useMode as register,
  serializeHex,
  serializeHex8,
} from 'culori/fn';

const toRgb = register(modeRgb);
for (const mode of [modeHsl, modeHwb, modeLab, modeLch, modeOklab, modeOklch, modeP3]) register(mode);

const PAINTS = new Set(['fill', 'stroke', 'color', 'stop-color']);

/** These cannot be set by a style, though an attribute of the same name exists. */
const NO_PROPERTIES = new Set(['id', 'href', 'points', 'style']);

const FONT_SIZE = /(?:^|\s)([\d.]{1,20}(?:px|pt|mm|em|rem|%))/;

/** Returns undefined for what a browser would not understand, so that an earlier value stands. */
function plainPaint(value: string): string | undefined {
  if (/^currentcolor$/i.test(value)) return 'currentColor';
  if (/^(none$|inherit$|url\()/i.test(value)) return value.replace(/^none$/i, 'none');
  const color = toRgb(parse(value.toLowerCase().replace(/ icc-color.*/s, '')));
  return color && (color.alpha === undefined ? serializeHex(color) : serializeHex8(color));
}

/** Returns the attributes that say the same to resvg as an attribute or a property of a style says to a browser. */
export function asAttributes(name: string, written: string, source: 'attribute' | 'style'): Record<string, string> {
  const value = written.trim().replace(/^url\(\s*["']([^"']*)["']\s*\)/, 'url($1)');
  if (PAINTS.has(name)) {
    const paint = plainPaint(value);
    return paint ? { [name]: paint } : {};
  }
  if (name === 'font-size') return { [name]: value.replace(/^([\d.]+)rem$/, (_, size) => `${16 * size}`) };
  if (source === 'attribute') return { [name]: value };
  if (name === 'font') return asAttributes('font-size', FONT_SIZE.exec(value)?.[1] ?? 'inherit', source);
  if (name === 'd') return { d: /^path\(\s*["']([^"']*)/.exec(value)?.[1] ?? '' };
  // These have units, which resvg reads in no transform, so they are set aside for the element's info.
  if (/^(transform|translate|rotate|scale)$/.test(name)) return { [`css-${name}`]: value };
  return value && !NO_PROPERTIES.has(name) ? { [name]: value } : {};
}

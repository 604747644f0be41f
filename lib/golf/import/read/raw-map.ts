/** Every reader gives tagged shapes, in the file's own coordinates. */

import type { Point } from '../../../core/geometry/plane';
import type { Tags } from '../kinds';
import type { MapLine } from '../rings';

/**
 * - `line`: one path, or a single point
 * - `area`: an outline, and then those of the holes in it
 * - `cut`: an area whose outline the file has only in pieces
 * - `surround`: an area of which the file has only the holes
 */
export type Form = 'line' | 'area' | 'cut' | 'surround';

export interface Geometry {
  readonly form: Form;
  readonly paths: readonly MapLine[];
}

export interface RawFeature extends Geometry {
  readonly tags: Tags;
}

export interface RawMap {
  readonly features: readonly RawFeature[];
  /** The name of the coordinate system, if the file gives one. */
  readonly crs?: string;
  /** This is set for a map that someone traced, which may not say what the course is called. */
  readonly traced?: { readonly name: string; readonly isFromOsm: boolean };
  /** These sentences say what was wrong with the file, or missing from it. */
  readonly remarks: readonly string[];
  /** The likely cause, should the map turn out to hold no course. */
  readonly whyEmpty?: string;
}

/** A fault in the file's syntax is the first thing to tell, whether a course comes of it or not. */
export const withFault = (map: RawMap, fault: string | undefined): RawMap =>
  fault ? { ...map, remarks: [`${fault} Parts of the course may be missing.`, ...map.remarks], whyEmpty: fault } : map;

export type Json = Record<string, unknown>;

export const asObject = (value: unknown): Json => (typeof value === 'object' && value !== null ? (value as Json) : {});

export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** As text, a coordinate may have a decimal comma or a degree sign. */
function asNumber(value: unknown): number {
  if (typeof value !== 'string' || !value.trim()) return typeof value === 'number' ? value : Number.NaN;
  return Number(value) || Number(value.replace(',', '.').replace('°', ''));
}

/** Returns null unless both are numbers, or spell one, and could be a place on earth in some system. */
export function pointAt(x: unknown, y: unknown): Point | null {
  const point = { x: asNumber(x), y: asNumber(y) };
  return Math.abs(point.x) + Math.abs(point.y) < 1e8 ? point : null;
}

export const isInDegrees = ({ x, y }: Point): boolean => Math.abs(x) <= 180 && Math.abs(y) <= 90;

export function degreesAt(longitude: unknown, latitude: unknown): Point | null {
  const point = pointAt(longitude, latitude);
  return point && isInDegrees(point) ? point : null;
}

/** Their values are keywords, which people who tag by hand also capitalize. */
const KIND_KEYS = new Set(['golf', 'leisure', 'natural', 'landuse', 'waterway', 'barrier', 'route']);

export function tagsFrom(entries: Iterable<readonly [string, unknown]>): Tags {
  const tags: Record<string, string> = {};
  for (const [given, value] of entries) {
    if (typeof value !== 'string' && typeof value !== 'number') continue;
    const [key, text] = [given.toLowerCase(), String(value).trim()];
    tags[key] = KIND_KEYS.has(key) ? text.toLowerCase() : text;
  }
  return tags;
}

/** GDAL and QGIS pack most tags into one field of `"key"=>"value"` pairs. */
export const unpackedTags = (packed: unknown): [string, string][] =>
  [...String(packed ?? '').matchAll(/"([^"]{1,60})"=>"([^"]{0,255})"/g)].map(([, key, value]) => [key, value]);

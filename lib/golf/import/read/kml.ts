/** Reads the structure of a KML file: its placemarks, and the folders around them. */

import { LIMITS } from '../../../core/file/limits';
import { Refusal } from '../../../core/file/problem';
import { visitXml } from '../../../core/file/xml';
import type { MapLine } from '../rings';
import { degreesAt, type Geometry } from './raw-map';

/** An item is a placemark, a folder or a document. */
export interface KmlItem {
  name: string;
  description: string;
  readonly data: [key: string, value: string][];
  readonly parts: Geometry[];
  /** The folders around the item are listed from the nearest outward. */
  readonly folders: readonly KmlItem[];
}

export interface Kml {
  readonly placemarks: readonly KmlItem[];
  /** This says whether it points to other files, which Hexlinks does not fetch. */
  readonly hasLinks: boolean;
  readonly fault?: string;
}

interface Tag {
  readonly name: string;
  /** The name of a field of data. */
  readonly key?: string;
}

/** A stray end tag closes the whole document, and leaves what follows without a parent. */
const NO_TAG: Tag = { name: '' };

const ITEMS = new Set(['Document', 'Folder', 'Placemark']);

/** Spaces should only stand between the points, but files that were edited by hand have them after commas too. */
const pathOf = (coordinates: string): MapLine =>
  coordinates
    .replace(/\s+/g, ' ')
    .replace(/ ?, ?/g, ',')
    .split(' ')
    .flatMap((point) => degreesAt(point.split(',')[0], point.split(',')[1]) ?? []);

export function parseKml(xml: string): Kml {
  const placemarks: KmlItem[] = [];
  const within: Tag[] = [];
  let items: KmlItem[] = [];
  let rings: MapLine[] = [];
  let hasLinks = false;
  const fault = visitXml(xml, 'kml', {
    open(name, attributes) {
      if (within.push({ name, key: attributes.name }) > 2 * LIMITS.nesting)
        throw new Refusal('The folders in this file are nested too deeply.');
      if (ITEMS.has(name)) items = [{ name: '', description: '', data: [], parts: [], folders: items }, ...items];
      hasLinks ||= name === 'NetworkLink';
    },
    close(name, text) {
      const own = within.pop();
      const item = items.at(0);
      const parent = within.at(-1) ?? NO_TAG;
      if (!item) return;
      if ((name === 'name' || name === 'description') && ITEMS.has(parent.name)) item[name] = text;
      else if (name === 'SimpleData') item.data.push([own?.key ?? '', text]);
      else if (name === 'value') item.data.push([parent.key ?? '', text]);
      else if (name === 'coordinates') rings.push(pathOf(text));
      else if (
        name === 'Polygon' ||
        (/^(Point|LineString|LinearRing)$/.test(name) && !/BoundaryIs$/.test(parent.name))
      ) {
        const form = name === 'Point' || name === 'LineString' ? 'line' : 'area';
        if (rings[0]?.length > 0) item.parts.push({ form, paths: rings.filter((ring) => ring.length > 0) });
        rings = [];
      } else if (ITEMS.has(name)) {
        if (name === 'Placemark') placemarks.push(item);
        [items, rings] = [items.slice(1), []];
      }
    },
  });
  return { placemarks, hasLinks, fault };
}

/** Tags the shapes of a traced course, going by their names and folders. */

import { partition } from 'es-toolkit';
import { lengthOfLine } from '../../../core/geometry/lines';
import { gap, inPolygon } from '../../../core/geometry/plane';
import { groupBy } from '../../../core/lists';
import { count, quote } from '../../../core/words';
import { featureKindOf, isForPractice, isLinear, type Tags } from '../kinds';
import { endOf } from '../rings';
import type { Kml, KmlItem } from './kml';
import { type Geometry, type RawFeature, type RawMap, tagsFrom, unpackedTags, withFault } from './raw-map';
import { type Meaning, meaningOf, meaningOfFolder } from './shape-names';

const MOST_QUOTED = 5;
const MOST_CUTOUTS = 500;

/** A longer description is prose, whose words say nothing for sure. */
const LONGEST_CAPTION = 60;

const HOW_TO_NAME = 'Name each shape by its hole and its kind, such as "Hole 1 tee" and "Hole 1 green".';
const ONLY_LINKS =
  'This file only links to a map on the web, and Hexlinks fetches nothing. Export it again with the shapes in it.';

/** Some tools mark an island or a patch of rough as a shape of its own, named like `water_hole`. */
const CUTOUT = /^(fairway|bunker|water)_hole$/i;

/** A path that nearly returns to its start was meant as an outline. */
function closedIfMeant({ form, paths }: Geometry): Geometry {
  const [path] = paths;
  const isOutline = path.length > 3 && gap(path[0], endOf(path)) < lengthOfLine(path) / 3;
  return { form: isOutline ? 'area' : form, paths };
}

/** A shape's name counts before its data, which often stems from an import that the user has since corrected. */
function featuresOf(item: KmlItem, folders: readonly Meaning[], courseName: string): RawFeature[] {
  const listed = tagsFrom(item.data);
  const data: Tags = { ...listed, ...tagsFrom(unpackedTags(listed.other_tags)) };
  const named = meaningOf(item.name, courseName);
  const described = meaningOf(item.description.length <= LONGEST_CAPTION ? item.description : '');
  const clues = [named, ...folders, described];
  const { numbers } = clues.find(({ saysHole }) => saysHole) ?? (isForPractice(item.name) ? { numbers: [] } : named);
  const isImported = featureKindOf(data) !== undefined && !(named.tags && numbers.length > 0);
  const kind = isImported ? data : clues.find(({ tags }) => tags)?.tags;
  const labels = tagsFrom([
    ['ref', numbers.join(';') || data.ref],
    ['par', clues.find(({ par }) => par)?.par ?? data.par],
    ['name', numbers.length > 0 ? '' : item.name],
    ['golf:course:name', [named, ...folders].find(({ course }) => course)?.course],
    ['cutout', CUTOUT.test(item.name) ? 'yes' : undefined],
  ]);
  const isBareHole = named.numbers.length === 1 && (named.saysHole || named.isPlain);
  return item.parts.flatMap((part) => {
    const bare = isBareHole && part.form === 'line' ? { golf: part.paths[0].length > 1 ? 'hole' : 'pin' } : null;
    const tags = kind ?? bare;
    if (!tags) return [];
    return { tags: { ...tags, ...labels }, ...(tags.golf && !isLinear(tags) ? closedIfMeant(part) : part) };
  });
}

function withCutouts(features: readonly RawFeature[]): RawFeature[] {
  const cutouts = new Set(features.filter(({ tags }) => tags.cutout).slice(0, MOST_CUTOUTS));
  const byKind = groupBy(cutouts, ({ tags }) => featureKindOf(tags));
  return features
    .filter((feature) => !cutouts.has(feature))
    .map((feature) => {
      const candidates = feature.form === 'area' ? (byKind.get(featureKindOf(feature.tags)) ?? []) : [];
      const inner = candidates.map(({ paths }) => paths[0]).filter(([point]) => inPolygon(feature.paths[0], point));
      return { ...feature, paths: [...feature.paths, ...inner] };
    });
}

function describeUnread(items: readonly KmlItem[]): string {
  const names = [...new Set(items.map(({ name }) => (name ? quote(name) : 'no name')))];
  return `${names.slice(0, MOST_QUOTED).join(', ')}${names.length > MOST_QUOTED ? ', …' : ''}`;
}

export function readTracing(files: readonly Kml[]): RawMap {
  const placemarks = files.flatMap((file) => file.placemarks);
  const meanings = new Map(
    [...new Set(placemarks.flatMap(({ folders }) => folders))].map((folder) => [
      folder,
      meaningOfFolder(folder.name, folder.description),
    ]),
  );
  const foldersOf = ({ folders }: KmlItem): Meaning[] => folders.flatMap((folder) => meanings.get(folder) ?? []);
  const [first] = placemarks;
  const name = first ? (foldersOf(first).findLast(({ course }) => course)?.course ?? meaningOf(first.name).course) : '';
  const read = placemarks.map((item) => ({ item, features: featuresOf(item, foldersOf(item), name) }));
  const unread = read.filter(({ features }) => features.length === 0).map(({ item }) => item);
  const [unclear, empty] = partition(unread, ({ parts }) => parts.length > 0);
  const hasLinks = files.some((file) => file.hasLinks);
  const found = unclear.length > 0 ? ` It has ${describeUnread(unclear)}.` : '';
  const map: RawMap = {
    features: withCutouts(read.flatMap(({ features }) => features)),
    traced: { name, isFromOsm: placemarks.some(({ data }) => data.some(([key]) => /^(osm_(way_)?id|@id)$/.test(key))) },
    remarks: [
      unclear.length > 0 &&
        `Left out ${count(unclear.length, 'shape')} whose name says no kind of ground: ${describeUnread(unclear)}.`,
      empty.length > 0 &&
        `Left out ${count(empty.length, 'shape')} without usable coordinates: ${describeUnread(empty)}.`,
    ].flatMap((each) => each || []),
    whyEmpty:
      hasLinks && placemarks.length === 0 ? ONLY_LINKS : `No shape in this file is a green.${found} ${HOW_TO_NAME}`,
  };
  return withFault(map, files.find(({ fault }) => fault)?.fault);
}

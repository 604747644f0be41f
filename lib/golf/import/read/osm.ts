/** Makes shapes of OpenStreetMap's nodes, ways and relations, from XML or JSON alike. */

import { Refusal } from '../../../core/file/problem';
import type { Point } from '../../../core/geometry/plane';
import { count, oneLine } from '../../../core/words';
import { courseTagsOf, featureKindOf, isCoast, isLinear, isScenery, type Tags } from '../kinds';
import { isClosed, joinedEndToEnd, type MapLine, polygonsOf } from '../rings';
import type { Geometry, RawFeature, RawMap } from './raw-map';

/** A way's node has an id, or its place written beside it, or neither if an export left it out. */
export interface Vertex {
  readonly ref?: unknown;
  readonly at: Point | null;
}

export interface Member {
  readonly type: unknown;
  readonly ref: unknown;
  readonly role: unknown;
  readonly vertices: Vertex[];
}

export interface OsmElement {
  readonly type: string;
  readonly id: unknown;
  readonly tags: Tags;
  readonly at: Point | null;
  readonly vertices: readonly Vertex[];
  readonly members: readonly Member[];
}

/** Relations share their ways, so a small file could spell out any number of points. */
const MOST_POINTS = 8_000_000;

const NO_OUTLINES =
  'The file names the parts of a golf course, but has none of their outlines. In Overpass, end the query with "out geom;" and export it again.';

const isEmpty = (tags: Tags): boolean => Object.keys(tags).length === 0;

/** Numbers are the faster keys, but converters also write ids that are too long for one, or have letters. */
const placeKeyOf = (id: unknown): number | string => (Number.isSafeInteger(Number(id)) ? Number(id) : String(id));

const isAreaRelation = ({ tags, members }: OsmElement): boolean =>
  /^(multipolygon|boundary)$/.test(tags.type) || members.some(({ role }) => role === 'outer');

const placesIn = ({ vertices }: OsmElement): number => vertices.filter(({ at }) => at).length;

/** Overpass repeats an element for each `out`, at times without its tags or its places. */
const merged = (first: OsmElement, second: OsmElement): OsmElement => ({
  ...first,
  tags: { ...first.tags, ...second.tags },
  at: first.at ?? second.at,
  vertices: first.vertices.length === 0 || placesIn(second) > placesIn(first) ? second.vertices : first.vertices,
  members:
    first.members.length === 0 || second.members.some(({ vertices }) => vertices.length > 0)
      ? second.members
      : first.members,
});

/** Returns what golf routes say of their members, by type and id. A hole of several routes belongs to the shortest. */
function tagsFromRoutes(elements: readonly OsmElement[]): Map<string, Tags> {
  const routes = elements.filter(({ tags }) => courseTagsOf(tags)).sort((a, b) => b.members.length - a.members.length);
  return new Map(
    routes.flatMap(({ tags, members }) => members.map(({ type, ref }) => [`${type} ${ref}`, courseTagsOf(tags) ?? {}])),
  );
}

/** Takes a file's elements in any order. */
export class OsmCollector {
  private readonly places = new Map<number | string, Point>();
  /** All elements are kept by type and id, except the nodes that only mark a place. */
  private readonly elements = new Map<string, OsmElement>();
  private pointsLeft = MOST_POINTS;

  add(element: OsmElement): void {
    const { type, id, at, tags } = element;
    if (type === 'node' && at) this.places.set(placeKeyOf(id), at);
    if (type === 'node' && isEmpty(tags)) return;
    const key = `${type} ${id ?? `unnumbered ${this.elements.size}`}`;
    const known = this.elements.get(key);
    this.elements.set(key, known ? merged(known, element) : element);
  }

  /** `remark` is what Overpass says when a query fails. */
  toMap(remark: string): RawMap {
    const features: RawFeature[] = [];
    const lost: Tags[] = [];
    const routeTags = tagsFromRoutes([...this.elements.values()]);
    let cutHoles = 0;
    for (const [key, element] of this.elements) {
      const tags = routeTags.has(key) ? { ...routeTags.get(key), ...element.tags } : element.tags;
      const kind = featureKindOf(tags);
      const parts = kind && this.partsOf(element);
      if (!parts) continue;
      for (const part of parts) features.push({ tags, ...part });
      if (parts.length === 0 && !isScenery(kind)) lost.push(tags);
      else if (kind === 'hole' && element.vertices.some((vertex) => !this.placeOf(vertex))) cutHoles++;
    }
    const failure = /error/i.test(remark) ? `Overpass did not finish the query: ${oneLine(remark).slice(0, 200)}` : '';
    const lacksOutlines = lost.some((tags) => tags.golf || featureKindOf(tags) === 'course');
    return {
      features,
      remarks: [
        failure && `Parts of the course may be missing. ${failure}`,
        lost.length > 0 && `Left out ${count(lost.length, 'shape')} whose outline is not in the file.`,
        cutHoles > 0 && `The export cut ${count(cutHoles, 'hole line')} short. Export a larger area to get the rest.`,
      ].flatMap((each) => each || []),
      whyEmpty: failure
        ? `${failure} Try again with a smaller area or a longer timeout.`
        : lacksOutlines
          ? NO_OUTLINES
          : undefined,
    };
  }

  private placeOf({ ref, at }: Vertex): Point | undefined {
    return at ?? this.places.get(placeKeyOf(ref));
  }

  /** Returns the stretches of a way between the nodes that are missing. */
  private piecesOf(vertices: readonly Vertex[]): MapLine[] {
    this.pointsLeft -= vertices.length;
    if (this.pointsLeft < 0) throw new Refusal('The map has too many points. Export a smaller area.');
    const pieces: Point[][] = [[]];
    for (const vertex of vertices) {
      const place = this.placeOf(vertex);
      if (place) pieces[pieces.length - 1].push(place);
      else pieces.push([]);
    }
    return pieces.filter((piece) => piece.length > 0);
  }

  /** Returns null for a relation that is no shape, such as a bus route. */
  private partsOf(element: OsmElement): Geometry[] | null {
    const { type, id, tags, vertices, members } = element;
    if (type === 'node') return this.piecesOf([{ ref: id, at: null }]).map(asLine);
    if (type === 'way') return wayParts(tags, this.piecesOf(vertices), vertices.length);
    if (type !== 'relation') return [];
    if (isAreaRelation(element)) return this.areaParts(members);
    if (isScenery(featureKindOf(tags))) return null;
    // A way with a meaning of its own, such as a stream's piped stretch, keeps it.
    const plain = members.filter(({ ref }) => !featureKindOf(this.elements.get(`way ${ref}`)?.tags ?? {}));
    const paths = this.pathsAlong(plain).filter((path) => isLinear(tags) || isClosed(path));
    return paths.length > 0 ? paths.map(asLine) : null;
  }

  private pathsAlong(members: readonly Member[]): MapLine[] {
    const verticesOf = ({ ref, vertices }: Member): readonly Vertex[] =>
      vertices.length > 0 ? vertices : (this.elements.get(`way ${ref}`)?.vertices ?? []);
    return joinedEndToEnd(
      members.filter(({ type }) => type === 'way').flatMap((way) => this.piecesOf(verticesOf(way))),
    );
  }

  private areaParts(members: readonly Member[]): Geometry[] {
    const outers = this.pathsAlong(members.filter(({ role }) => role !== 'inner'));
    const inners = this.pathsAlong(members.filter(({ role }) => role === 'inner'));
    const paths = [...outers, ...inners];
    if (!paths.every(isClosed)) return [{ form: 'cut', paths }];
    if (outers.length === 0 && inners.length > 0) return [{ form: 'surround', paths }];
    return polygonsOf(outers, inners).map((rings) => ({ form: 'area', paths: rings }));
  }
}

const asLine = (path: MapLine): Geometry => ({ form: 'line', paths: [path] });

function wayParts(tags: Tags, pieces: readonly MapLine[], vertices: number): Geometry[] {
  if (pieces.length === 0) return [];
  if (tags.golf === 'hole') return [asLine(pieces.flat())];
  if (pieces[0].length === vertices || isLinear(tags) || isCoast(tags)) return pieces.map(asLine);
  const paths = joinedEndToEnd(pieces);
  return paths.length > 0 ? [{ form: 'cut', paths }] : [];
}

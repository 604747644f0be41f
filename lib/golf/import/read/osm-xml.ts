import { visitXml } from '../../../core/file/xml';
import { type Member, OsmCollector, type Vertex } from './osm';
import { degreesAt, type RawMap, tagsFrom, withFault } from './raw-map';

interface OpenElement {
  readonly type: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly tags: [string, string][];
  readonly vertices: Vertex[];
  readonly members: Member[];
}

const isElement = (name: string): boolean => name === 'node' || name === 'way' || name === 'relation';

export function readOsmXml(xml: string): RawMap {
  const collector = new OsmCollector();
  let current: OpenElement | null = null;
  let remark = '';
  const finishElement = (): void => {
    if (!current) return;
    const { type, attributes, tags, vertices, members } = current;
    const { id, lon, lat, action, visible } = attributes;
    current = null;
    // An editor such as JOSM keeps what was deleted in the file, until it is uploaded.
    if (action === 'delete' || visible === 'false') return;
    collector.add({ type, id, tags: tagsFrom(tags), at: degreesAt(lon, lat), vertices, members });
  };
  const fault = visitXml(xml, 'osm', {
    open(name, attributes) {
      const { k = '', v, type, ref, role, lon, lat } = attributes;
      if (isElement(name)) {
        // The one before may have lost its end tag.
        finishElement();
        current = { type: name, attributes, tags: [], vertices: [], members: [] };
      } else if (name === 'tag') current?.tags.push([k, v]);
      else if (name === 'member') current?.members.push({ type, ref, role, vertices: [] });
      else if (name === 'nd') (current?.members.at(-1) ?? current)?.vertices.push({ ref, at: degreesAt(lon, lat) });
    },
    close(name, text) {
      if (name === 'remark') remark = text;
      if (isElement(name)) finishElement();
    },
  });
  return withFault(collector.toMap(remark), fault);
}

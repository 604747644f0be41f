/** Tells what kind of file some bytes are. It looks only at both ends, so that a huge file can be refused unread. */
import { bareText } from './bare-text';
import { concatenated } from './bytes';

export type FileKind =
  | 'picture'
  /** An `.xlsx` file. */
  | 'workbook'
  /** Any other file of an office program, or a PDF. */
  | 'document'
  | 'zip'
  | 'svg'
  | 'osm'
  | 'kml'
  /** Any other XML, or HTML. */
  | 'markup'
  | 'backup'
  /** An event or a tour. */
  | 'event'
  | 'game'
  /** GeoJSON, or an answer from Overpass. */
  | 'mapJson'
  /** Any other JSON, such as a design. */
  | 'json'
  | 'unknown';

/** Sorted fields put a file's format near its end, where a zip also lists what it holds. */
const END_BYTES = 64 * 1024;

/** The first kind whose pattern matches is the file's. */
type Signs = readonly (readonly [FileKind, RegExp])[];

const FIRST_BYTES: Signs = [
  ['picture', /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP)/s],
  ['document', /^(%PDF|\{\\rtf|\xd0\xcf.\xe0)/],
  ['zip', /^PK[^\t-~]{2}/],
];

const IN_ZIP: Signs = [
  ['workbook', /xl\/workbook\.xml/],
  ['document', /\[Content_Types\]\.xml|vnd\.oasis\.opendocument|Index\/Document\.iwa/],
];

const formatNamed = (name: string): RegExp => new RegExp(`"format"\\s*:\\s*"\\s*hexlinks-(${name})`, 'i');

const IN_JSON: Signs = [
  ['backup', formatNamed('backup')],
  ['event', formatNamed('event|tour')],
  ['game', formatNamed('\\w+-game')],
  ['json', formatNamed('\\w+')],
  ['mapJson', /"(elements|features|osm3s)"\s*:|"Feature(Collection)?"/],
];

/**
 * The file's name counts only where its content tells nothing, so that a damaged file meets the reader that can say
 * what is wrong.
 */
const ENDINGS: Signs = [
  ['picture', /\.(png|jpe?g|gif|webp|avif|hei[cf]|bmp|tiff?)$/i],
  ['workbook', /\.xlsx$/i],
  ['zip', /\.kmz$/i],
  ['svg', /\.svg$/i],
  ['osm', /\.osm$/i],
  ['kml', /\.kml$/i],
  ['mapJson', /\.geojson$/i],
];

const kindBy = (signs: Signs, text: string): FileKind | undefined => signs.find(([, sign]) => sign.test(text))?.[0];

function kindOfEnds(ends: Uint8Array, name: string): FileKind {
  // Every sign in a text is ASCII, which reads alike in all encodings once the other bytes are dropped.
  const text = bareText(new TextDecoder().decode(ends.filter((byte) => byte > 0 && byte < 0x80))).trimStart();
  const [binary, named] = [kindBy(FIRST_BYTES, String.fromCharCode(...ends.subarray(0, 12))), kindBy(ENDINGS, name)];
  if (binary === 'zip') return kindBy(IN_ZIP, text) ?? (named === 'workbook' ? named : 'zip');
  if (binary) return binary;
  if (/^<(?!https?:)[?!\w]/.test(text))
    return (/<(?:\w+:)?(svg|osm|kml)[\s/>]/.exec(text)?.[1] as FileKind | undefined) ?? named ?? 'markup';
  if (/^(\{|\/[/*])/.test(text)) return kindBy(IN_JSON, text) ?? named ?? 'json';
  return named ?? 'unknown';
}

export function kindOf(content: string | Uint8Array, name = ''): FileKind {
  const ends =
    typeof content === 'string'
      ? new TextEncoder().encode(content.slice(0, END_BYTES) + content.slice(-END_BYTES))
      : concatenated([content.subarray(0, END_BYTES), content.subarray(-END_BYTES)]);
  return kindOfEnds(ends, name);
}

export async function kindOfFile(file: Blob, name = ''): Promise<FileKind> {
  const ends = await new Blob([file.slice(0, END_BYTES), file.slice(-END_BYTES)]).arrayBuffer();
  return kindOfEnds(new Uint8Array(ends), name);
}

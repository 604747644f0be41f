/** The fields of a design's file in as few bytes as can be: its maps by their own model, and all else as text. */

import { codeCount, Decoder, Encoder, TRAINER } from '../compression/bit-coder';
import { TextModel } from '../compression/text-model';
import type { Fields } from '../file/format';
import { LIMITS } from '../file/limits';
import { chunks } from '../lists';
import { Lattice } from './lattice';
import { LAYERS, MapModel } from './map-model';
import { DESIGN_TRAINING_TEXT, TRAINING_MAP } from './training-texts';

/** This limit bounds the time that any link takes to read. */
export const MOST_TEXT_BYTES = 200_000;

/** The link format numbers the terrains in this order. */
const TERRAINS = [...'.ftsgwx'];
const AREAS = [...'.123456789abcdefghir'];
const HILLS = ['', 'N', 'NE', 'SE', 'S', 'SW', 'NW'];

interface MapFields {
  readonly terrain: readonly string[];
  readonly areas?: readonly string[];
  readonly mixed?: Readonly<Record<string, string>>;
  readonly hills?: Readonly<Record<string, string>>;
}

/** A decoder is given no map, and throws at one with more hexes than there is `room` for. */
function codeMap(model: MapModel, given: MapFields | null, room = Infinity): MapFields {
  const cols = codeCount(model.coder, given?.terrain[0].length ?? 0);
  const rows = codeCount(model.coder, given?.terrain.length ?? 0);
  if (Math.min(cols, rows) < 1 || Math.max(cols, rows) > LIMITS.sheetSide || cols * rows > room)
    throw new RangeError('No sheet has this size.');
  const lattice = new Lattice(cols, rows);
  const { names } = lattice;
  const has = (field: unknown): boolean => codeCount(model.coder, Number(field !== undefined)) > 0;
  const valuesOf = (text: string, codes: string[]): number[] => [...text].map((code) => codes.indexOf(code));
  const rowsOf = (layer: Uint8Array, codes: string[]): string[] =>
    chunks([...layer.subarray(0, -1)], cols).map((row) => row.map((value) => codes[value]).join(''));
  const byName = (text: (at: number) => string): Record<string, string> =>
    Object.fromEntries(names.map((name, at) => [name, text(at)]).filter(([, value]) => value));

  const known = {
    terrain: valuesOf(given?.terrain.join('') ?? '', TERRAINS),
    areas: valuesOf(given?.areas?.join('') ?? '', AREAS),
    wedges: names.map((name) => valuesOf(given?.mixed?.[name] ?? '', TERRAINS)),
    hills: names.map((name) => HILLS.indexOf(given?.hills?.[name] ?? '')),
  };
  const terrain = model.patches(lattice, LAYERS.terrain, TERRAINS.length, known.terrain);
  const areas = has(given?.areas) && model.patches(lattice, LAYERS.areas, AREAS.length, known.areas, terrain);
  const wedges = has(given?.mixed) && model.wedges(lattice, TERRAINS.length, known.wedges, terrain);
  const hills = has(given?.hills) && model.patches(lattice, LAYERS.hills, HILLS.length, known.hills, terrain);
  return {
    terrain: rowsOf(terrain, TERRAINS),
    ...(areas && { areas: rowsOf(areas, AREAS) }),
    ...(wedges && { mixed: byName((at) => wedges[at].map((value) => TERRAINS[value]).join('')) }),
    ...(hills && { hills: byName((at) => HILLS[hills[at]]) }),
  };
}

function primedMapModel(coder: Encoder | Decoder): MapModel {
  const model = new MapModel(TRAINER);
  codeMap(model, TRAINING_MAP);
  model.coder = coder;
  return model;
}

/** A board may have an unknown field of that name. */
const sheetsIn = (design: Fields): Fields[] => (design.format === 'hexlinks-course' ? (design.sheets as Fields[]) : []);

export interface LinkFields {
  /** These are the design's fields, as its writer gives them. */
  readonly design: Fields;
  /** These fields go with the design, as the terms of an event do. */
  readonly more?: Fields;
}

/** Returns null if there is too much text. */
export function compressFields({ design, more }: LinkFields): Uint8Array | null {
  const sheets = sheetsIn(design);
  const bare = sheets.map(({ terrain: _terrain, areas: _areas, mixed: _mixed, hills: _hills, ...rest }) => rest);
  const text = [sheets.length > 0 ? { ...design, sheets: bare } : design, ...(more ? [more] : [])]
    .map((each) => JSON.stringify(each))
    .join('\n');
  if (new TextEncoder().encode(text).length > MOST_TEXT_BYTES) return null;
  const encoder = new Encoder();
  new TextModel(DESIGN_TRAINING_TEXT).code(encoder, text, MOST_TEXT_BYTES);
  const model = primedMapModel(encoder);
  for (const sheet of sheets) codeMap(model, sheet as unknown as MapFields);
  return encoder.finish();
}

/** Throws if the bytes are not those of any fields. */
export function expandFields(bytes: Uint8Array): LinkFields {
  const decoder = new Decoder(bytes);
  const text = new TextModel(DESIGN_TRAINING_TEXT).code(decoder, '', MOST_TEXT_BYTES) ?? '';
  const [design, more] = text.split('\n').map((line): Fields => JSON.parse(line));
  const model = primedMapModel(decoder);
  let room: number = LIMITS.courseHexes;
  for (const sheet of sheetsIn(design)) {
    const map = codeMap(model, null, room);
    room -= map.terrain.length * map.terrain[0].length;
    Object.assign(sheet, map);
  }
  return { design, more };
}

import type { Diagnostics, Extras, FieldPath } from '../../core/file/diagnostics';
import { LIMITS } from '../../core/file/limits';
import type { Raster } from '../../core/file/raster';
import { type Block, blockAround, blockAtA1, contains, type GridSize } from '../../core/hex/grid';
import { colOf, type Direction, type Hex, hexAt, rowOf } from '../../core/hex/hex';
import { DIRECTION_NAMES, hexName, parseDirection, parseHexName } from '../../core/hex/names';
import { onlyDefined } from '../../core/objects';
import { count, listOr, quote } from '../../core/words';
import { AREA_OF_CODE, FADED_OF_CODE, TERRAIN_OF_CODE } from './codes';
import type { DrivingRange, Hole, PageFrame, Sheet, Tile } from './course';
import { readDecorations } from './decorations/read';
import { readPlanLine } from './plan';
import {
  type HoleFields,
  holeSchema,
  type PageFields,
  pageSchema,
  type RangeFields,
  rangeSchema,
  type SheetFields,
  sheetSchema,
  zoneSchema,
} from './schema';
import { solid, type Wedges } from './terrain';

const TERRAIN_HINT = 'Use . (rough), f (fairway), g (green), s (sand), t (trees), w (water) or x (out of bounds).';
const AREA_HINT = 'Use . (nobody’s), 1–9 and a–i (the holes of this sheet) or r (the range).';
const FADED_HINT = 'Use f (faded) or . (as it is).';

/** Word processors turn three dots into an ellipsis, and East Asian keyboards type wide letters. */
const tidyCodes = (codes: string): string => codes.normalize('NFKC').replace(/\s+/g, '').toLowerCase();

/** The width is that of most rows, so that a message blames the odd row even if it is the first. */
export function sheetSizeOf({ terrain }: SheetFields): GridSize {
  const widths = terrain.map((row) => tidyCodes(row).length);
  const tally = new Map<number, number>();
  const rowsOf = (width: number): number => tally.get(width) ?? 0;
  for (const width of widths) tally.set(width, rowsOf(width) + 1);
  return {
    cols: widths.reduce((usual, width) => (rowsOf(width) > rowsOf(usual) ? width : usual)),
    rows: terrain.length,
  };
}

/** Turns a sheet's fields into a sheet, and reports all that does not fit together. */
export class SheetReader {
  private readonly size: Block;

  constructor(
    private readonly fields: SheetFields,
    private readonly path: FieldPath,
    private readonly diagnostics: Diagnostics,
    readonly pictures: ReadonlyMap<string, Raster>,
  ) {
    this.size = blockAtA1(sheetSizeOf(fields));
  }

  read(): Sheet | null {
    const { fields, size } = this;
    if (size.cols === 0) return this.fail(['terrain'], 'The rows are empty.');
    if (size.cols > LIMITS.sheetSide) {
      return this.fail(['terrain'], `The sheet is ${size.cols} hexes wide, and the limit is ${LIMITS.sheetSide}.`);
    }
    const pages = (fields.pages ?? []).flatMap((page, index) => this.frame(page, ['pages', index]) ?? []);
    const decorations = readDecorations(this, fields);
    const locked = this.hexes(fields.locked, ['locked']);
    return {
      name: fields.name ?? '',
      ...size,
      tiles: this.tiles(),
      holes: (fields.holes ?? []).map((hole, index) => this.hole(hole, ['holes', index])),
      range: fields.range ? this.range(fields.range) : null,
      ...(pages.length > 0 && { pages }),
      ...(locked.length > 0 && { locked }),
      ...(decorations.length > 0 && { decorations }),
      ...onlyDefined({ tracing: fields.tracing, coverView: fields.coverView }),
      ...(fields.paintedAreas && { paintedAreas: true }),
      extras: this.extras([], fields, sheetSchema.shape),
    };
  }

  extras(at: FieldPath, fields: object, known: object): Extras {
    return this.diagnostics.extras([...this.path, ...at], fields, known);
  }

  fail(at: FieldPath, message: string): null {
    this.diagnostics.error([...this.path, ...at], message);
    return null;
  }

  private tiles(): Tile[][] {
    const terrain = this.layer('terrain', TERRAIN_OF_CODE, TERRAIN_HINT);
    const areas = this.layer('areas', AREA_OF_CODE, AREA_HINT);
    const faded = this.layer('faded', FADED_OF_CODE, FADED_HINT);
    const mixed = this.byHex('mixed', (codes, at) => this.wedges(codes, at));
    const hills = this.byHex('hills', (name, at) => this.direction(name, at));
    for (const hex of mixed.keys()) {
      if (terrain[rowOf(hex)][colOf(hex)] !== 'out') continue;
      const message = `${hexName(hex)} is a mixed hex, so its x in "terrain" has no effect. Take it out of "mixed" to put it out of bounds.`;
      this.diagnostics.warn([...this.path, 'mixed', hexName(hex)], message);
    }
    return terrain.map((cells, row) =>
      cells.map((ground, col) => ({
        wedges: mixed.get(hexAt(col, row)) ?? solid(ground ?? 'rough'),
        hill: hills.get(hexAt(col, row)) ?? null,
        area: areas[row]?.[col] ?? null,
        ...(faded[row]?.[col] && { isFaded: true }),
      })),
    );
  }

  private layer<T>(
    field: 'terrain' | 'areas' | 'faded',
    meanings: ReadonlyMap<string, T>,
    hint: string,
  ): (T | undefined)[][] {
    const rows = this.fields[field];
    if (rows && rows.length !== this.size.rows) {
      const subject = field === 'areas' ? 'The areas have' : 'This has';
      this.fail([field], `${subject} ${count(rows.length, 'row')}, but the terrain has ${this.size.rows}.`);
    }
    return (rows ?? []).map((text, row) => {
      const tidy = tidyCodes(text);
      const codes = [...tidy.slice(0, LIMITS.sheetSide)];
      const stray = codes.findIndex((code) => !meanings.has(code));
      if (stray >= 0) {
        this.fail([field, row], `${quote(codes[stray])} at ${hexName(hexAt(stray, row))} means nothing here. ${hint}`);
      } else if (tidy.length !== this.size.cols) {
        this.fail(
          [field, row],
          `Row ${row + 1} has ${count(tidy.length, 'hex', 'hexes')}, but the sheet is ${this.size.cols} wide.`,
        );
      }
      return codes.map((code) => meanings.get(code));
    });
  }

  private byHex<T>(field: 'mixed' | 'hills', read: (value: string, at: FieldPath) => T): Map<Hex, T> {
    const values = new Map<Hex, T>();
    for (const [name, value] of Object.entries(this.fields[field] ?? {})) {
      const hex = this.hex(name, [field, name]);
      if (hex === null) continue;
      if (values.has(hex)) this.fail([field, name], `${hexName(hex)} is given twice. Keep one of them.`);
      values.set(hex, read(value, [field, name]));
    }
    return values;
  }

  private wedges(text: string, at: FieldPath): Wedges | null {
    const codes = tidyCodes(text);
    if (codes.length !== 6)
      return this.fail(at, `A mixed hex needs six characters, one per wedge, not ${codes.length}.`);
    const wedges = [...codes].flatMap((code) => TERRAIN_OF_CODE.get(code) ?? []);
    if (wedges.includes('out'))
      return this.fail(at, 'Out of bounds (x) takes a whole hex, never a wedge. Put it in "terrain" instead.');
    return wedges.length === 6 ? wedges : this.fail(at, `${quote(text)} holds an unknown terrain. ${TERRAIN_HINT}`);
  }

  private direction(name: string, at: FieldPath): Direction | null {
    return parseDirection(name) ?? this.fail(at, `${quote(name)} is not a direction. Use ${listOr(DIRECTION_NAMES)}.`);
  }

  hex(name: string | undefined, at: FieldPath): Hex | null {
    if (name === undefined) return null;
    const hex = parseHexName(name);
    if (hex !== null && contains(this.size, hex)) return hex;
    const extent = `from A1 to ${hexName(hexAt(this.size.cols - 1, this.size.rows - 1))}`;
    return hex === null
      ? this.fail(at, `${quote(name)} is not the name of a hex. Names are a column and a row, ${extent}.`)
      : this.fail(at, `${hexName(hex)} is off the sheet, which runs ${extent}.`);
  }

  private hexes(names: readonly string[] | undefined, at: FieldPath): Hex[] {
    return [...new Set((names ?? []).flatMap((name, index) => this.hex(name, [...at, index]) ?? []))];
  }

  /** Any two opposite corners say the same. */
  private frame(fields: PageFields, at: FieldPath): PageFrame | null {
    const [from, to] = [this.hex(fields.from, [...at, 'from']), this.hex(fields.to, [...at, 'to'])];
    if (from === null || to === null) return null;
    return { name: fields.name ?? '', ...blockAround([from, to]), extras: this.extras(at, fields, pageSchema.shape) };
  }

  private pageIndex(number: number | undefined, at: FieldPath): number | undefined {
    const pages = this.fields.pages?.length ?? 0;
    if (number !== undefined && number > Math.max(1, pages))
      this.fail([...at, 'page'], `There is no page ${number}: the sheet has ${count(Math.max(1, pages), 'page')}.`);
    return number === undefined || number > pages ? undefined : number - 1;
  }

  private hole(fields: HoleFields, at: FieldPath): Hole {
    return {
      name: fields.name ?? '',
      par: fields.par,
      ...(fields.fixedPar && { fixedPar: true }),
      ...onlyDefined({ lengthM: fields.lengthM, strokeIndex: fields.strokeIndex }),
      ...(fields.realLine && { realLine: readPlanLine(fields.realLine) }),
      tees: this.hexes(fields.tees, [...at, 'tees']),
      cup: this.hex(fields.cup, [...at, 'cup']),
      marker: this.hex(fields.marker, [...at, 'marker']),
      ...onlyDefined({ page: this.pageIndex(fields.page, at), tip: fields.tip, coachTip: fields.coachTip }),
      extras: this.extras(at, fields, holeSchema.shape),
    };
  }

  private range(fields: RangeFields): DrivingRange {
    return {
      tees: this.hexes(fields.tees, ['range', 'tees']),
      zones: (fields.zones ?? []).map((zone, index) => ({
        points: zone.points,
        hexes: this.hexes(zone.hexes, ['range', 'zones', index, 'hexes']),
        extras: this.extras(['range', 'zones', index], zone, zoneSchema.shape),
      })),
      ...onlyDefined({ page: this.pageIndex(fields.page, ['range']) }),
      extras: this.extras(['range'], fields, rangeSchema.shape),
    };
  }
}

/** The pages that are played on, in each layout. */

import { seededRandom } from '../../core/dice/random';
import { grouped, type Shape } from '../../core/drawing/shapes';
import { titleOf } from '../../core/file/about';
import type { Box } from '../../core/geometry/plane';
import { type Block, wholeGrid } from '../../core/hex/grid';
import { type Direction, hexAt } from '../../core/hex/hex';
import { hexName } from '../../core/hex/names';
import { blockUnder } from '../../core/hex/positions';
import { bylineOf } from '../../core/print/front-and-back';
import type { Page } from '../../core/print/page';
import { HOW_TO_JOIN, tileKey, tilePages, tilingFor } from '../../core/print/tiling';
import { type Course, firstHoleNumber, holesOf, ownersOf, type Sheet, sheetTitle } from '../course/course';
import { drawEdgeOfPlay, drawLabels } from '../drawing/frame';
import { drawGround } from '../drawing/ground';
import { drawMarkings, layOutMap, type MapOptions } from '../drawing/map';
import type { CourseContext } from './context';
import { blockOf } from './hole-block';
import { type MapPage, type MapPageContent, mapPage } from './map-page';
import type { CourseOptions } from './options';
import { holeTitle } from './report-pages';

const windFor = (seed: string, place: string | number): Direction =>
  seededRandom('wind', seed, place).int(0, 5) as Direction;

/** Says where play really ends, on a map that shows only a part of its sheet. */
function edgeNote(sheet: Sheet, block: Block): string {
  if (block.cols === sheet.cols && block.rows === sheet.rows) return '';
  return `Only a thick line is the edge of play. Elsewhere the sheet goes on, from A1 to ${hexName(hexAt(sheet.cols - 1, sheet.rows - 1))}: a ball that leaves this map there is still in bounds, and is played from the whole sheet.`;
}

export class CourseMaps {
  /** By the hole's number; empty if they are left blank. */
  readonly winds: ReadonlyMap<number, Direction>;

  constructor(
    private readonly context: CourseContext,
    private readonly course: Course,
    private readonly options: CourseOptions,
  ) {
    this.winds = new Map(
      options.winds === '' ? [] : holesOf(course).map(({ number }) => [number, windFor(options.winds, number)]),
    );
  }

  mapOptions(sheetIndex: number): MapOptions {
    const { mixed } = this.options;
    return {
      rules: this.context.rules,
      palette: this.context.palette,
      firstNumber: firstHoleNumber(this.course, sheetIndex),
      winds: this.winds,
      resolve: mixed === 'drawn' ? undefined : mixed,
    };
  }

  sheetPages(): MapPage[] {
    return this.course.sheets.map((_, index) =>
      mapPage(this.context, this.sheetContent(index), this.options.orientation),
    );
  }

  /** A sheet without holes or a range is printed whole. */
  holePages(): MapPage[] {
    return this.course.sheets.flatMap((sheet, index) => {
      const whole = this.sheetContent(index);
      const owners = ownersOf(sheet);
      const contents = owners.map((owner): MapPageContent => {
        const block = blockOf(sheet, owner);
        const holes = owner === 'range' ? [] : [whole.holes[owner]];
        const title = owner === 'range' ? 'Driving range' : holeTitle(holes[0]);
        return {
          ...whole,
          title,
          subtitle: this.subtitle(titleOf(this.course)),
          bookmark: title,
          layout: layOutMap(sheet, block, owner === 'range' ? [] : [owner]),
          holes,
          range: owner === 'range' ? whole.range : null,
          note: edgeNote(sheet, block),
        };
      });
      return (contents.length > 0 ? contents : [whole]).map((content) =>
        mapPage(this.context, content, this.options.orientation),
      );
    });
  }

  /** For each sheet a key, which has the boxes and the scorecard, and then the tiles. */
  posterPages(): Page[] {
    const { context } = this;
    const { hexMm, orientation } = this.options;
    return this.course.sheets.flatMap((sheet, index) => {
      const content = this.sheetContent(index);
      const { layout, map } = content;
      const { x, y, width, height } = layout.box;
      const tiling = tilingFor(context.paper, { width: width * hexMm, height: height * hexMm }, orientation);
      const draw = (part: Box): Shape[] => {
        const block = blockUnder(
          { x: x + part.x / hexMm, y: y + part.y / hexMm, width: part.width / hexMm, height: part.height / hexMm },
          sheet,
        );
        const shapes = [
          ...drawGround(sheet, block, map),
          drawEdgeOfPlay(sheet, block, context.palette),
          ...drawLabels(wholeGrid(sheet), context.palette, block),
          ...drawMarkings(layout, map, block),
        ];
        return [grouped(shapes, { x: -x * hexMm, y: -y * hexMm, scale: hexMm })];
      };
      const overlay = [grouped(tileKey(tiling, context.palette.ink), { x, y, scale: 1 / hexMm })];
      const key = mapPage(
        context,
        { ...content, overlay, note: `The key to the poster. ${HOW_TO_JOIN}`, bookmark: `${content.bookmark}, key` },
        'auto',
      );
      const title =
        this.course.sheets.length > 1 ? `${sheetTitle(sheet, index)} of ${titleOf(this.course)}` : titleOf(this.course);
      return [{ ...key, effort: 2 * (key.effort ?? 0) }, ...tilePages(context, tiling, title, draw)];
    });
  }

  private subtitle(...parts: readonly string[]): string {
    const { mixed, winds } = this.options;
    return [...parts, bylineOf(this.course), mixed !== 'drawn' && `${mixed} difficulty`, winds && `winds “${winds}”`]
      .filter(Boolean)
      .join(' · ');
  }

  private sheetContent(index: number): MapPageContent {
    const { course, options } = this;
    const sheet = course.sheets[index];
    const name = sheetTitle(sheet, index);
    return {
      title: titleOf(course),
      subtitle: this.subtitle(course.sheets.length > 1 || sheet.name ? name : ''),
      bookmark: name,
      layout: layOutMap(sheet),
      map: this.mapOptions(index),
      holes: holesOf(course).filter((hole) => hole.sheetIndex === index),
      range: sheet.range && { wind: options.winds === '' ? undefined : windFor(options.winds, `range ${index}`) },
      players: options.players,
      note: '',
    };
  }
}

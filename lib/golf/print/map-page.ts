/** A page to play on: a map with all that the players need around it. */

import { type Picture, type Shape, scaled } from '../../core/drawing/shapes';
import { minus, type Point, plus, type Size, scaleToFit, times } from '../../core/geometry/plane';
import { type Block, blockOf, contains, widenBlock } from '../../core/hex/grid';
import type { Hex } from '../../core/hex/hex';
import { COLUMN_PITCH, centerOf } from '../../core/hex/positions';
import { NOTHING, row, spread, stack } from '../../core/print/blocks';
import { SMALLEST_TYPE_MM } from '../../core/print/legibility';
import type { Orientation } from '../../core/print/options';
import { type Page, pageOn, placeOnPage, roomOn } from '../../core/print/page';
import { footer, titleBlock } from '../../core/print/page-parts';
import { type Panel, panel, surround } from '../../core/print/panels';
import { type Paper, sideways } from '../../core/print/paper';
import { ledParagraph } from '../../core/print/text';
import { holeIndexesOf, type Sheet } from '../course/course';
import { LABEL_SIZE } from '../drawing/frame';
import { drawMap, type MapOptions } from '../drawing/map';
import { layOutMap, type MapLayout } from '../drawing/map-layout';
import { paletteFor } from '../drawing/palette';
import { drawWindRose } from '../drawing/wind-rose';
import { hasWind } from '../rules/wind';
import type { CourseContext } from './context';
import { LARGEST_HEX_MM, SIDEWAYS_GAIN } from './sheet-sizes';

/** A part of a sheet, and the holes whose markers it shows, by their indexes. */
export interface MapView {
  readonly sheet: Sheet;
  readonly block: Block;
  readonly markers: readonly number[];
}

export const wholeView = (sheet: Sheet): MapView => ({
  sheet,
  block: blockOf(sheet),
  markers: holeIndexesOf(sheet),
});

export interface MapPageContent {
  readonly title: string;
  readonly subtitle: string;
  readonly bookmark: string;
  readonly view: MapView;
  readonly map: MapOptions;
  /** This shows where the page lies in its landscape. */
  readonly locator: Picture;
  /** A page has dials if a wind is written down on it. */
  readonly hasDials: boolean;
  /** The overlay is drawn on the map, in hex units. */
  readonly overlay?: readonly Shape[];
}

export interface MapPage extends Page {
  /** A hex prints this high. */
  readonly hexMm: number;
  /** Returns where the center of a hex lies on the page, or null if the map does not show it. */
  readonly placeOf: (hex: Hex) => Point | null;
}

/** Returns a view's block grown into whatever room it leaves free, so that more stray balls stay on the page. */
function filling(view: MapView, room: Size, mostScale: number): Block {
  const { box } = layOutMap(view.sheet, view.block, view.markers);
  const scale = Math.min(mostScale, scaleToFit(box, room));
  const spare = {
    cols: Math.floor((room.width / scale - box.width) / COLUMN_PITCH),
    rows: Math.floor(room.height / scale - box.height),
  };
  return widenBlock(view.block, spare, view.sheet);
}

/** Small hexes need larger lettering, which takes room and makes them a little smaller yet. */
const LETTERING_ROUNDS = 4;

/** Makes a map as large as a room allows, with text that can be read on this paper. `scale` is from hexes to layout units. */
export function fitMap({ layoutScale }: Paper, view: MapView, room: Size): { layout: MapLayout; scale: number } {
  const mostScale = LARGEST_HEX_MM / layoutScale;
  const block = filling(view, room, mostScale);
  let layout = layOutMap(view.sheet, block, view.markers);
  for (let round = 0; ; round++) {
    const scale = Math.min(mostScale, scaleToFit(layout.box, room));
    const lettering = SMALLEST_TYPE_MM / (LABEL_SIZE * scale * layoutScale);
    if (lettering <= layout.lettering || round === LETTERING_ROUNDS) return { layout, scale };
    layout = layOutMap(view.sheet, block, view.markers, lettering * 1.02);
  }
}

const HINT_WIDTH = 42;

function header(
  context: CourseContext,
  { title, subtitle, hasDials, locator }: MapPageContent,
  width: number,
): Picture {
  const { say, rules, palette } = context;
  const isWindy = hasDials && hasWind(rules);
  const hint = (room: number): Picture =>
    isWindy ? ledParagraph(context, { title: say('step.wind.title'), text: say('map.windHint') }, room) : NOTHING;
  const isWide = width > 3 * HINT_WIDTH;
  const rose = isWindy ? row([isWide ? hint(HINT_WIDTH) : NOTHING, drawWindRose(palette)], 1.5, 0.5) : NOTHING;
  const corner = row([locator, rose], 3, 0.5);
  const top = spread([titleBlock(context, title, subtitle, width - corner.width - 3, 8), corner], width, 0.5);
  return isWide ? top : stack([top, hint(width)], 0.5);
}

/** However much stands around it. */
const LEAST_ROOM = { width: 20, height: 20 };

/** Panels below a map take up the height that it leaves, except for this much. */
const BREATHING_ROOM = 5;

const grownBy = (panels: readonly Panel[], spare: number): Panel[] =>
  panels.map(({ leastWidth, draw }) => panel(leastWidth, (width) => draw(width, spare)));

export function mapPage(
  context: CourseContext,
  content: MapPageContent,
  panels: readonly Panel[],
  orientation: Orientation,
): MapPage {
  const { view } = content;
  const shape = layOutMap(view.sheet, view.block, view.markers).box;
  const pageFor = (paper: Paper): MapPage => {
    const page = roomOn(paper);
    // On an upright page the title stays at the top.
    const top = panel(page.width > page.height ? 80 : Infinity, (width) => header(context, content, width));
    const surroundings = { header: top, panels, footer: footer(context, page.width) };
    const tight = surround(page, surroundings, shape, LARGEST_HEX_MM / paper.layoutScale);
    const { layout, scale } = fitMap(paper, view, tight.room.height > LEAST_ROOM.height ? tight.room : LEAST_ROOM);
    const spare = tight.room.height - layout.box.height * scale - BREATHING_ROOM;
    const { around, cornerOf } =
      spare > 0 && tight.room.width === page.width
        ? surround(page, { ...surroundings, panels: grownBy(panels, spare) }, layout.box, scale)
        : tight;
    const hexMm = scale * paper.layoutScale;
    const map = { ...content.map, palette: paletteFor(content.map.palette, hexMm) };
    return {
      ...pageOn(paper, () => around(scaled(drawMap(layout, map, content.overlay), scale)), content.bookmark),
      effort: layout.block.cols * layout.block.rows,
      hexMm,
      placeOf: (hex) => {
        const corner = cornerOf({ width: layout.box.width * scale, height: layout.box.height * scale });
        const at = plus(corner, times(minus(centerOf(hex), layout.box), scale));
        return contains(layout.block, hex) ? placeOnPage(paper, at) : null;
      },
    };
  };
  if (orientation !== 'auto') return pageFor(orientation === 'portrait' ? context.paper : sideways(context.paper));
  const portrait = pageFor(context.paper);
  const isHopeless =
    scaleToFit(shape, roomOn(sideways(context.paper))) * context.paper.layoutScale <= portrait.hexMm * SIDEWAYS_GAIN;
  const landscape = isHopeless ? portrait : pageFor(sideways(context.paper));
  return landscape.hexMm > portrait.hexMm * SIDEWAYS_GAIN ? landscape : portrait;
}

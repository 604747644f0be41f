/** A page to play on: a map with all that the players need around it. */

import { type Picture, type Shape, scaled } from '../../core/drawing/shapes';
import { type Size, scaleToFit } from '../../core/geometry/plane';
import type { Direction } from '../../core/hex/hex';
import { NOTHING, padded, row, shrinkToFit, spread, stack } from '../../core/print/blocks';
import type { Orientation } from '../../core/print/options';
import { type Page, pageOn, roomOn } from '../../core/print/page';
import { footer, titleBlock } from '../../core/print/page-parts';
import { sideways } from '../../core/print/paper';
import { paragraph } from '../../core/print/text';
import type { CourseHole } from '../course/course';
import { drawMap, type MapLayout, type MapOptions } from '../drawing/map';
import type { CourseContext } from './context';
import { playerBoxes, rangeBoxes, sheetScorecard, windTemplate } from './fill-ins';
import { legend } from './legend';
import { localRulesBox } from './local-rules-box';
import { LARGEST_HEX_MM, SIDEWAYS_GAIN } from './sheet-sizes';

export interface MapPageContent {
  readonly title: string;
  readonly subtitle: string;
  readonly bookmark: string;
  readonly layout: MapLayout;
  readonly map: MapOptions;
  readonly holes: readonly CourseHole[];
  readonly range: { readonly wind?: Direction } | null;
  readonly players: number;
  /** A remark under the map. */
  readonly note: string;
  /** Drawn on the map, in hex units. */
  readonly overlay?: readonly Shape[];
}

export interface MapPage extends Page {
  /** A hex's printed height. */
  readonly hexMm: number;
}

interface Arrangement {
  readonly mapRoom: Size;
  readonly around: (map: Picture) => Picture;
}

const GAP = 1.8;
const SIDEBAR_WIDTH = 74;

const noteOf = ({ type, palette }: CourseContext, { note }: MapPageContent, width: number): Picture =>
  note ? paragraph(type, note, width, { size: 2.3, color: palette.ink }) : NOTHING;

function withBands(context: CourseContext, content: MapPageContent): Arrangement {
  const { width, height } = roomOn(context.paper);
  const kit = row([playerBoxes(context, content.players), windTemplate(context)], 3.5, 0.5);
  const header = spread([titleBlock(context, content.title, content.subtitle, width - kit.width - 4), kit], width, 0.5);
  const range = content.range ? rangeBoxes(context, content.range.wind) : NOTHING;
  const scorecard = sheetScorecard(
    context,
    content.holes,
    content.players,
    width - (content.range ? range.width + 5 : 0),
  );
  const below = stack(
    [
      noteOf(context, content, width),
      spread([scorecard, range], width),
      localRulesBox(context, width),
      legend(context, width, [content.layout.sheet]),
      footer(context, width),
    ],
    GAP,
  );
  const mapRoom = { width, height: height - header.height - below.height - 2 * GAP };
  return { mapRoom, around: (map) => stack([header, padded(map, mapRoom), below], GAP) };
}

function withSidebar(context: CourseContext, content: MapPageContent): Arrangement {
  const { width, height } = roomOn(context.paper);
  const bottom = footer(context, width);
  const mapRoom = { width: width - SIDEBAR_WIDTH - 2 * GAP, height: height - bottom.height - GAP };
  const parts = [
    spread(
      [titleBlock(context, content.title, content.subtitle, SIDEBAR_WIDTH - 19), windTemplate(context)],
      SIDEBAR_WIDTH,
      0.5,
    ),
    playerBoxes(context, content.players),
    sheetScorecard(context, content.holes, content.players, SIDEBAR_WIDTH),
    content.range ? rangeBoxes(context, content.range.wind) : NOTHING,
    localRulesBox(context, SIDEBAR_WIDTH),
    legend(context, SIDEBAR_WIDTH, [content.layout.sheet]),
    noteOf(context, content, SIDEBAR_WIDTH),
  ];
  const sidebar = shrinkToFit(stack(parts, 4), { width: SIDEBAR_WIDTH, height: mapRoom.height });
  return { mapRoom, around: (map) => stack([row([padded(map, mapRoom), sidebar], 2 * GAP), bottom], GAP) };
}

export function mapPage(context: CourseContext, content: MapPageContent, orientation: Orientation): MapPage {
  const pageFor = (paper: CourseContext['paper'], arrange: typeof withBands): MapPage => {
    const { mapRoom, around } = arrange({ ...context, paper }, content);
    const scale = Math.min(scaleToFit(content.layout.box, mapRoom), LARGEST_HEX_MM / paper.layoutScale);
    const page = pageOn(
      paper,
      () => around(scaled(drawMap(content.layout, content.map, content.overlay), scale)),
      content.bookmark,
    );
    return {
      ...page,
      effort: content.layout.block.cols * content.layout.block.rows,
      hexMm: scale * paper.layoutScale,
    };
  };
  const portrait = pageFor(context.paper, withBands);
  const [beside, between] = [withSidebar, withBands].map((arrange) => pageFor(sideways(context.paper), arrange));
  const landscape = between.hexMm > beside.hexMm ? between : beside;
  if (orientation !== 'auto') return orientation === 'portrait' ? portrait : landscape;
  return landscape.hexMm > portrait.hexMm * SIDEWAYS_GAIN ? landscape : portrait;
}

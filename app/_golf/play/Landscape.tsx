/** What a game shows of a landscape, besides the page that is played on. */
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { ShapesNode } from '@/app/_canvas/ShapesLayer';
import { longerSideOf } from '@/lib/core/geometry/plane';
import { boxOfBlock } from '@/lib/core/hex/positions';
import { firstHoleNumber, type Sheet } from '@/lib/golf/course/course';
import { isLandscape } from '@/lib/golf/course/pages';
import { drawEdgeOfPlay, drawLabels } from '@/lib/golf/drawing/frame';
import type { MapPalette } from '@/lib/golf/drawing/palette';
import { drawRouting, routingOfSheet } from '@/lib/golf/drawing/routing';
import { paletteOf } from '@/lib/golf/drawing/themes';
import type { HolePlay } from '@/lib/golf/rules/hole';
import { upcomingHole } from '@/lib/golf/rules/progress';
import { drawVeil } from '../highlight';
import type { Scene } from './scene';

/** The land beyond a page stays in view, but pale, behind the same line that ends a sheet. */
export function PageEdge({ land, page, palette }: { land: Sheet; page: Sheet; palette: MapPalette }): ReactNode {
  const shapes = useMemo(
    () => [...drawVeil(land, [page]), drawEdgeOfPlay(page, page, palette), ...drawLabels(page, palette)],
    [land, page, palette],
  );
  return <ShapesNode shapes={shapes} />;
}

/** The holes' numbers are this share of the landscape's longer side. */
const NUMBER_SHARE = 1 / 55;

export function Routing({ scene: { game, venue } }: { scene: Scene }): ReactNode {
  const { course } = game;
  const next = upcomingHole(game)?.venue.number ?? undefined;
  const shapes = useMemo(() => {
    const land = course.sheets[venue.sheetIndex];
    const size = longerSideOf(boxOfBlock(land)) * NUMBER_SHARE;
    const firstNumber = firstHoleNumber(course, venue.sheetIndex);
    return drawRouting(routingOfSheet(land, firstNumber), { palette: paletteOf(course), size, next });
  }, [course, venue, next]);
  return <ShapesNode shapes={shapes} />;
}

/** The last shot of a hole has this long to be watched. */
const LINGER_MS = 1400;

/** Tells whether to show the whole course, which a round on a landscape does between its holes. */
export function useShowsCourse({ game, venue, hole, isBetweenHoles }: Scene): boolean {
  const isWanted = isBetweenHoles && game.venues.length > 1 && isLandscape(game.course.sheets[venue.sheetIndex]);
  const [watched, setWatched] = useState<HolePlay | null>(null);
  useEffect(() => {
    if (!isWanted) return;
    const timer = setTimeout(() => setWatched(hole), LINGER_MS);
    return () => clearTimeout(timer);
  }, [isWanted, hole]);
  return isWanted && watched === hole;
}

import { memo, type ReactNode, useMemo } from 'react';
import { Layer, Rect, Shape } from 'react-konva';
import { MAP_PALETTES } from '@/lib/golf/drawing/palette';
import { type Feature, isArea, ofKind } from '@/lib/golf/import/features';
import type { Kind } from '@/lib/golf/import/kinds';
import type { MapArea } from '@/lib/golf/import/map-area';

const { terrain } = MAP_PALETTES.color;

/** The kinds are painted in this order. Each has the width in meters of its lines and points. */
const LAYERS: readonly (readonly [Kind, color: string | undefined, width: number])[] = [
  ['trees', terrain.trees.tint, 9],
  ['other', '#cbc8bb', 3],
  ['clubhouse', '#9c8f7d', 14],
  ['fairway', terrain.fairway.tint, 25],
  ['water', terrain.water.tint, 5],
  ['green', terrain.green.tint, 20],
  ['sand', terrain.sand.tint, 6],
  ['tee', terrain.green.edge?.stroke, 8],
];

/** Heath, rock and the like would hide what matters. */
const isShown = ({ kind, tags }: Feature): boolean =>
  kind !== 'other' || !(tags.natural || tags.landuse || tags.golf === 'out_of_bounds');

function pathOf({ paths }: Feature): Path2D {
  const traced = new Path2D();
  for (const path of paths) {
    traced.moveTo(path[0].x, path[0].y);
    for (const { x, y } of path.length > 1 ? path : [{ x: path[0].x + 0.01, y: path[0].y }]) traced.lineTo(x, y);
  }
  return traced;
}

/** Draws the real map, in meters. It paints the canvas itself, as a map's rings run either way and need the even-odd rule. */
export const LandLayer = memo(function LandLayer({ area: { features, box } }: { area: MapArea }): ReactNode {
  const layers = useMemo(
    () =>
      LAYERS.map(([kind, color, width]) => ({
        style: { fillStyle: color, strokeStyle: color, lineWidth: width, lineCap: 'round', lineJoin: 'round' },
        shapes: ofKind(features, kind)
          .filter(isShown)
          .map((feature) => ({ path: pathOf(feature), isFilled: isArea(feature) })),
      })),
    [features],
  );
  const paint = (context: CanvasRenderingContext2D): void => {
    for (const { style, shapes } of layers) {
      Object.assign(context, style);
      for (const { path, isFilled } of shapes) {
        if (isFilled) context.fill(path, 'evenodd');
        else context.stroke(path);
      }
    }
  };
  return (
    <Layer listening={false} clip={box}>
      <Rect {...box} fill={terrain.rough.tint} />
      <Shape sceneFunc={(context) => paint(context._context)} />
    </Layer>
  );
});

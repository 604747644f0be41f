import type Konva from 'konva';
import { memo, type ReactNode, useEffect, useRef } from 'react';
import { Shape as KonvaShape, Layer } from 'react-konva';
import type { Shape } from '@/lib/core/drawing/shapes';
import { loadAssets, PAGE_ASSETS } from './assets';
import { paintShapes } from './paint-canvas';

interface ShapesProps {
  shapes: readonly Shape[];
}

/** Draws any number of shapes as one Konva node. */
export const ShapesNode = memo(function ShapesNode({ shapes }: ShapesProps): ReactNode {
  const node = useRef<Konva.Shape>(null);
  useEffect(() => void loadAssets(shapes)?.then(() => node.current?.getLayer()?.batchDraw()), [shapes]);
  return <KonvaShape ref={node} sceneFunc={(context) => paintShapes(context._context, shapes, PAGE_ASSETS)} />;
});

/**
 * Draws shapes on a canvas of their own. Nothing listens, as picking is done by arithmetic. An empty canvas is hidden,
 * since a browser without a graphics card copies every visible canvas for every frame.
 */
export const ShapesLayer = ({ shapes }: ShapesProps): ReactNode => (
  <Layer listening={false} visible={shapes.length > 0}>
    <ShapesNode shapes={shapes} />
  </Layer>
);

import { memo, type ReactNode } from 'react';
import { Shape as KonvaShape, Layer } from 'react-konva';
import type { Shape } from '@/lib/core/drawing/shapes';
import { paintShapes } from './paint-canvas';

interface ShapesProps {
  shapes: readonly Shape[];
}

/** Any number of shapes as one Konva node. */
export const ShapesNode = memo(function ShapesNode({ shapes }: ShapesProps): ReactNode {
  return <KonvaShape sceneFunc={(context) => paintShapes(context._context, shapes)} />;
});

/** Shapes on a canvas of their own. Nothing listens: picking is done by arithmetic. */
export const ShapesLayer = ({ shapes }: ShapesProps): ReactNode => (
  <Layer listening={false}>
    <ShapesNode shapes={shapes} />
  </Layer>
);

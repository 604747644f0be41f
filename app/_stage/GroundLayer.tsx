import type Konva from 'konva';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { Layer, Shape } from 'react-konva';
import type { Sheet } from '@/lib/course/course';
import type { Difficulty } from '@/lib/course/terrain';
import type { Camera } from './camera';
import { GroundCache } from './ground-cache';

interface GroundProps {
  sheet: Sheet;
  camera: Camera;
  resolve?: Difficulty;
}

function CachedGround({ sheet, camera, resolve }: GroundProps): ReactNode {
  const cache = useRef<GroundCache | null>(null);
  useLayoutEffect(
    () => () => {
      cache.current?.dispose();
      cache.current = null;
    },
    [],
  );
  const draw = (context: Konva.Context, node: Konva.Shape): void => {
    cache.current ??= new GroundCache(sheet, resolve);
    cache.current.update(sheet);
    const isFinal = cache.current.draw(context._context, camera.store.getState(), context.canvas.getPixelRatio());
    if (!isFinal) node.getLayer()?.batchDraw();
  };
  return <Shape sceneFunc={draw} />;
}

/** A sheet's terrain on its paper. */
export function GroundLayer(props: GroundProps): ReactNode {
  return (
    <Layer listening={false}>
      <CachedGround key={`${props.sheet.cols} ${props.sheet.rows} ${props.resolve}`} {...props} />
    </Layer>
  );
}

import type Konva from 'konva';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { Layer, Shape } from 'react-konva';
import type { Camera } from '@/app/_stage/camera';
import type { Sheet } from '@/lib/golf/course/course';
import type { Difficulty } from '@/lib/golf/course/terrain';
import { GroundCache } from './ground-cache';

interface GroundProps {
  sheet: Sheet;
  camera: Camera;
  resolve?: Difficulty;
}

function CachedGround({ sheet, camera, resolve }: GroundProps): ReactNode {
  const cache = useRef<GroundCache | null>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useLayoutEffect(
    () => () => {
      clearTimeout(timer.current);
      cache.current?.dispose();
      cache.current = null;
    },
    [],
  );
  const draw = (context: Konva.Context, node: Konva.Shape): void => {
    cache.current ??= new GroundCache(sheet, resolve);
    cache.current.update(sheet);
    const waitMs = cache.current.draw(context._context, camera.store.getState(), context.canvas.getPixelRatio());
    const drawAgain = (): void => void node.getLayer()?.batchDraw();
    clearTimeout(timer.current);
    if (waitMs === 0) drawAgain();
    else if (waitMs !== null) timer.current = setTimeout(drawAgain, waitMs);
  };
  return <Shape sceneFunc={draw} />;
}

/** A sheet's terrain on its paper. */
export function GroundLayer(props: GroundProps): ReactNode {
  return (
    <Layer listening={false} clearBeforeDraw={false}>
      <CachedGround key={`${props.sheet.cols} ${props.sheet.rows} ${props.resolve}`} {...props} />
    </Layer>
  );
}

import type Konva from 'konva';
import { memo, type ReactNode, useLayoutEffect, useRef } from 'react';
import { Layer, Shape } from 'react-konva';
import type { Camera } from '@/app/_canvas/camera';
import type { Sheet } from '@/lib/golf/course/course';
import { GroundCache, type GroundLook } from './ground-cache';

interface GroundProps extends GroundLook {
  sheet: Sheet;
  camera: Camera;
  /** Something is being dragged over the ground, and needs the frames more. */
  isCovered?: boolean;
}

const CachedGround = memo(function CachedGround({
  sheet,
  camera,
  isCovered = false,
  palette,
  difficulty,
  reveals,
  isSeeThrough,
}: GroundProps): ReactNode {
  const cache = useRef<GroundCache | null>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the bitmaps are of one look and one size.
  useLayoutEffect(
    () => () => {
      clearTimeout(timer.current);
      cache.current?.dispose();
      cache.current = null;
    },
    [palette, difficulty, reveals, isSeeThrough, sheet.cols, sheet.rows],
  );
  const draw = (context: Konva.Context, node: Konva.Shape): void => {
    cache.current ??= new GroundCache(sheet, { palette, difficulty, reveals, isSeeThrough });
    const waitMs = cache.current.draw(
      context._context,
      sheet,
      camera.store.getState(),
      context.canvas.getPixelRatio(),
      isCovered,
    );
    const drawAgain = (): void => void node.getLayer()?.batchDraw();
    clearTimeout(timer.current);
    if (waitMs === 0) drawAgain();
    else if (waitMs !== null) timer.current = setTimeout(drawAgain, waitMs);
  };
  return <Shape sceneFunc={draw} />;
});

/** Draws a sheet's terrain on its paper. */
export function GroundLayer(props: GroundProps): ReactNode {
  const layer = useRef<Konva.Layer>(null);
  const { isSeeThrough } = props;
  useLayoutEffect(() => {
    // Multiplied, the ground tints the picture under it and hides none of its lines.
    layer.current?.getNativeCanvasElement().style.setProperty('mix-blend-mode', isSeeThrough ? 'multiply' : null);
  }, [isSeeThrough]);
  return (
    <Layer ref={layer} listening={false} clearBeforeDraw={false}>
      <CachedGround {...props} />
    </Layer>
  );
}

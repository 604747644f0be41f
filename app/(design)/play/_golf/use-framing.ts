import { useCallback, useEffect, useState } from 'react';
import { Camera } from '@/app/_stage/camera';
import { holesOf } from '@/lib/course/course';
import { hexesOfOwner } from '@/lib/edit/regions';
import { boxOfBlock, centerOf } from '@/lib/hex/geometry';
import { blockAround } from '@/lib/hex/grid';
import type { Hex } from '@/lib/hex/hex';
import { type Box, inset } from '@/lib/hex/plane';
import type { Scene } from './scene';

/** A camera that frames each new hole and keeps a hex of interest in view, and the box of that hole. */
export function useFraming(
  { game: { course }, ground }: Scene,
  watched: Hex | undefined,
): { camera: Camera; holeBox: () => Box } {
  const [camera] = useState(() => new Camera(2, 120));
  const holeBox = useCallback(() => {
    const owner = ground.number === null ? 'range' : holesOf(course)[ground.number - 1].holeIndex;
    return inset(boxOfBlock(blockAround(hexesOfOwner(ground.sheet, owner))), -1);
  }, [course, ground]);
  useEffect(() => camera.fit(holeBox()), [camera, holeBox]);
  useEffect(() => {
    if (watched !== undefined && camera.store.getState().width > 0) camera.reveal(centerOf(watched));
  }, [camera, watched]);
  return { camera, holeBox };
}

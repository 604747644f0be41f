import { useMemo, useState } from 'react';
import type { Scene } from './scene';
import { type Route, suggestedHex, type Target, targetsOf } from './targets';

export interface Pointing {
  readonly targets: readonly Target[];
  readonly suggested: Target | undefined;
  readonly target: Target | undefined;
  readonly route: Route | undefined;
  /** This is true once the player has settled on the target, so that the mouse no longer moves it. */
  readonly isPinned: boolean;
  readonly point: (target: Target, pin: boolean, route?: Route) => void;
}

/** Tracks which of a scene's targets the player is pointing at. There are none unless the player `isChoosing`. */
export function usePointing(scene: Scene, isChoosing: boolean): Pointing {
  const targets = useMemo(() => (isChoosing ? targetsOf(scene) : []), [scene, isChoosing]);
  const suggested = useMemo(() => {
    const hex = targets.length > 0 && suggestedHex(scene);
    return targets.find((each) => each.hex === hex);
  }, [scene, targets]);
  const [chosen, setChosen] = useState<{ target: Target; route: Route; isPinned: boolean } | null>(null);
  const current = chosen && targets.includes(chosen.target) ? chosen : null;
  const target = current?.target ?? suggested;
  return {
    targets,
    suggested,
    target,
    route: current?.route ?? target?.routes[0],
    isPinned: current?.isPinned ?? false,
    point: (next, isPinned, route = next.routes[0]) => setChosen({ target: next, route, isPinned }),
  };
}

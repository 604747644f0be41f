import { useEffect, useState } from 'react';
import { prefersReducedMotion } from './game-runner';

/** Runs from 0 to 1 each time the key changes, or is 1 at once for those who prefer no motion. It slows down unless it `isEven`. */
export function useProgress(key: string, durationMs: number, isEven = false): number {
  const [clock, setClock] = useState({ key, share: 1 });
  useEffect(() => {
    if (prefersReducedMotion()) return;
    const start = performance.now();
    let frame = requestAnimationFrame(function tick() {
      const share = Math.min(1, (performance.now() - start) / durationMs);
      setClock({ key, share });
      if (share < 1) frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [key, durationMs]);
  if (prefersReducedMotion()) return 1;
  if (clock.key !== key) return 0;
  return isEven ? clock.share : 1 - (1 - clock.share) ** 2;
}

import { useEffect, useEffectEvent } from 'react';

/** Listens to an event of the window for as long as the caller is on screen. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  { capture = false } = {},
): void {
  const onEvent = useEffectEvent(listener);
  useEffect(() => {
    window.addEventListener(type, onEvent, { capture });
    return () => window.removeEventListener(type, onEvent, { capture });
  }, [type, capture]);
}

import { useEffect, useState } from 'react';

const TYPING_PAUSE_MS = 300;

/** Returns a value as it was when typing last paused, for work that is too slow to do at every key. */
export function useSettled<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

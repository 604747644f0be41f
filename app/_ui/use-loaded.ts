import { useEffect, useState } from 'react';

/** Calls `load` whenever it or an argument changes. Returns the latest result, or undefined until the first arrives. */
export function useLoaded<Args extends unknown[], T>(
  load: (...args: Args) => Promise<T>,
  ...args: Args
): T | undefined {
  const [value, setValue] = useState<T>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the arguments are compared one by one.
  useEffect(() => {
    let isWanted = true;
    void load(...args).then((loaded) => isWanted && setValue(loaded));
    return () => {
      isWanted = false;
    };
  }, [load, ...args]);
  return value;
}

import { useEffect, useState } from 'react';

/** The result of `load`, which must be stable between renders; undefined until it first arrives. */
export function useLoaded<T>(load: () => Promise<T>): T | undefined {
  const [value, setValue] = useState<T>();
  useEffect(() => {
    let isWanted = true;
    void load().then((loaded) => isWanted && setValue(loaded));
    return () => {
      isWanted = false;
    };
  }, [load]);
  return value;
}

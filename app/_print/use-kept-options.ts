import { useCallback, useState } from 'react';
import { useLoaded } from '@/app/_ui/use-loaded';
import type { PrintOptions } from '@/lib/design/sports';
import { keepOptions, loadOptions } from './kept-options';

/** The options that a piece of work was last printed with. They are undefined while they load. */
export function useKeptOptions(work: {
  readonly id: string;
}): [PrintOptions | undefined, (options: PrintOptions) => void] {
  const first = useLoaded(useCallback(() => loadOptions(work.id), [work]));
  const [changed, setChanged] = useState<PrintOptions>();
  const change = (next: PrintOptions): void => {
    setChanged(next);
    keepOptions(work.id, next);
  };
  return [changed ?? first, change];
}

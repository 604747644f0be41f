import { type ComponentProps, type ReactNode, useState } from 'react';
import { messageOf } from '@/lib/core/words';
import { Button } from './Button';
import { notify } from './notices';

/** Runs a job that takes a while. The button waits for one job to end before it starts another, and says why one failed. */
export function JobButton({
  run,
  children,
  ...button
}: ComponentProps<typeof Button> & { run: () => Promise<unknown> }): ReactNode {
  const [isBusy, setBusy] = useState(false);
  const start = async (): Promise<void> => {
    setBusy(true);
    await run().catch((error: unknown) => notify(messageOf(error)));
    setBusy(false);
  };
  return (
    <Button {...button} disabled={isBusy || button.disabled} onClick={start}>
      {isBusy ? 'Working…' : children}
    </Button>
  );
}

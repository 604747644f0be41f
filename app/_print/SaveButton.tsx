import { proxy, type Remote } from 'comlink';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { download } from '@/app/_store/files';
import { Button } from '@/app/_ui/Button';
import { notify } from '@/app/_ui/notices';
import { useWorker } from '@/app/_workers/use-worker';
import { messageOf } from '@/lib/core/words';
import { CancelButton } from './CancelButton';
import type { MadeFile } from './made-file';

interface SaveButtonProps<Api> extends Pick<ComponentProps<typeof Button>, 'icon' | 'children'> {
  fileName: string;
  spawn: () => Worker;
  make: (api: Remote<Api>, onProgress: (share: number) => void) => Promise<MadeFile>;
}

/** Saves a file that a worker of its own makes. Meanwhile the button shows the progress, and cancels the work. */
export function SaveButton<Api>({ fileName, spawn, make, icon, children }: SaveButtonProps<Api>): ReactNode {
  const worker = useWorker<Api>(spawn);
  const [isBusy, setBusy] = useState(false);
  const [share, setShare] = useState(0);
  const start = async (): Promise<void> => {
    setBusy(true);
    setShare(0);
    try {
      const { blob, remarks } = await worker.callOnce((api) => make(api, proxy(setShare)));
      download(blob, fileName, blob.type);
      if (remarks.length > 0) notify([...new Set(remarks)].join(' '));
    } catch (error) {
      notify(messageOf(error));
    }
    setBusy(false);
  };
  const cancel = (): void => {
    worker.cancel();
    setBusy(false);
  };
  return isBusy ? (
    <CancelButton share={share} onClick={cancel} />
  ) : (
    <Button icon={icon} onClick={start}>
      {children}
    </Button>
  );
}

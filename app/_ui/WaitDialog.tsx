import type { ReactNode } from 'react';
import { createStore, type StoreApi, useStore } from 'zustand';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { closeDialog, showDialog, useNotices } from './notices';
import { Working } from './status';

/** A dialog that came and went within this time would only flicker. */
const PATIENCE_MS = 600;

interface WaitDialogProps {
  title: string;
  share: StoreApi<number>;
  onCancel: () => void;
}

function WaitDialog({ title, share, onCancel }: WaitDialogProps): ReactNode {
  return (
    <Dialog title={title} hasInput onClose={onCancel}>
      <div className="row">
        <Working text="This takes a moment…" share={useStore(share)} />
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </Dialog>
  );
}

export interface Waiting {
  /** This is aborted if the user cancels. */
  readonly signal: AbortSignal;
  readonly onProgress: (share: number) => void;
}

/** Runs a job, and shows its progress in a dialog if it is slow. Gives null at once if the user cancels it there. */
export function waitFor<T>(title: string, job: (waiting: Waiting) => Promise<T>): Promise<T | null> {
  return new Promise((resolve, reject) => {
    const [canceling, share] = [new AbortController(), createStore(() => 0)];
    const cancel = (): void => {
      canceling.abort();
      closeDialog();
      resolve(null);
    };
    const dialog = <WaitDialog title={title} share={share} onCancel={cancel} />;
    const timer = setTimeout(showDialog, PATIENCE_MS, dialog);
    const end = (): void => {
      clearTimeout(timer);
      if (useNotices.getState().dialog === dialog) closeDialog();
    };
    job({ signal: canceling.signal, onProgress: (done) => share.setState(done) })
      .finally(end)
      .then(resolve, reject);
  });
}

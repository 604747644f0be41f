import type { ReactNode } from 'react';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { closeDialog, showDialog, useNotices } from './notices';
import { Working } from './status';

/** A dialog that came and went within this time would only flicker. */
const PATIENCE_MS = 400;

function WaitDialog({ title, onCancel }: { title: string; onCancel: () => void }): ReactNode {
  return (
    <Dialog title={title} hasInput onClose={onCancel}>
      <div className="row">
        <Working text="This takes a moment…" />
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </Dialog>
  );
}

/** Waits for a job, and shows a dialog if it is slow. Gives null if the user cancels it there, after calling `stop`. */
export function waitFor<T>(title: string, job: Promise<T>, stop: () => void): Promise<T | null> {
  return new Promise((resolve, reject) => {
    const cancel = (): void => {
      stop();
      closeDialog();
      resolve(null);
    };
    const dialog = <WaitDialog title={title} onCancel={cancel} />;
    const timer = setTimeout(showDialog, PATIENCE_MS, dialog);
    const end = (): void => {
      clearTimeout(timer);
      if (useNotices.getState().dialog === dialog) closeDialog();
    };
    job.finally(end).then(resolve, reject);
  });
}

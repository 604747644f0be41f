import { useEffect } from 'react';
import { wasEverSavedInFile } from '@/app/_store/saved-in-file';
import { saveToFile } from '@/app/_store/work-files';
import type { Workspace } from '@/app/_store/workspace';
import { offer } from '@/app/_ui/notices';

/** This many steps are enough work to miss, and come well after the first few minutes. */
const STEPS_BEFORE_REMINDER = 60;

const reminded = new WeakSet<Workspace>();

/** Suggests a file once, to a designer whose work has never left the browser. */
export function useFileReminder(workspace: Workspace): void {
  useEffect(
    () =>
      workspace.store.subscribe(({ id, history, status }) => {
        if (status !== 'saved' || history.past.length < STEPS_BEFORE_REMINDER || reminded.has(workspace)) return;
        reminded.add(workspace);
        if (wasEverSavedInFile(id)) return;
        offer(`This ${history.present.kind} is only in this browser, which may clear its storage one day.`, {
          label: 'Save a file',
          run: () => void saveToFile(workspace),
        });
      }),
    [workspace],
  );
}

import type { Router } from '@/app/_shell/routes';
import { describeFailure, STORE_FAILURES } from '@/app/_shell/store-failures';
import { listAllWork } from '@/app/_store/all-work';
import { collectBackup, type Restored, type RestoreStatus, restoreBackup } from '@/app/_store/backup';
import { askToPersist } from '@/app/_store/database';
import type { Merge } from '@/app/_store/event-copies';
import { restoreFromBin } from '@/app/_store/event-merging';
import { saveText } from '@/app/_store/files';
import { noteSavedInFile } from '@/app/_store/saved-in-file';
import { Dialog } from '@/app/_ui/Dialog';
import { notify, showDialog } from '@/app/_ui/notices';
import { ProblemsDialog, showProblem } from '@/app/_ui/ProblemsDialog';
import { type Waiting, waitFor } from '@/app/_ui/WaitDialog';
import { count } from '@/lib/core/words';
import type { Backup } from '@/lib/work/backup';
import { filesWorker } from './files-worker';
import { describeMerge } from './merge-report';

/** Returns the local date, with the year first so that backups sort by age. */
const today = (): string => new Date().toLocaleDateString('sv');

const ONLY_OPEN_WORK = `${STORE_FAILURES.blocked}, so the backup has only the work that is open in this tab.`;

async function backUp(): Promise<void> {
  const made = await waitFor('Making the backup', async ({ signal }) => {
    const all = await listAllWork();
    const entries = await collectBackup(all);
    signal.throwIfAborted();
    return { work: all, file: await filesWorker().callOnce(async (api) => api.writeBackup(entries), signal) };
  });
  if (!made) return;
  const { work, file } = made;
  if (!file.ok) return showDialog(<ProblemsDialog title="No backup was made" problems={file.problems} />);
  const saved = await saveText(file.value, `hexlinks-backup-${today()}.json`);
  if (!saved) return;
  work.records.forEach(noteSavedInFile);
  const gaps = [
    ...(work.failure === 'blocked' ? [ONLY_OPEN_WORK] : []),
    ...file.warnings.map(({ message }) => message),
  ];
  notify([`Saved as ${saved.name}. Open it in any Hexlinks to get your work back.`, ...gaps].join(' '));
}

export const backUpEverything = (): Promise<void> =>
  backUp().catch((error: unknown) => showProblem('No backup was made', describeFailure(error)));

const STATUS_WORDS: Record<RestoreStatus, string> = {
  added: 'added',
  updated: 'brought up to date. What was here is under Earlier versions',
  outdated: 'newer here, and left as is. What the backup has is under Earlier versions',
  binned: 'among the deleted designs, ready to restore',
  same: 'here already',
};

/** An event or a tour that has gained nothing is reported like a design. */
function statusOfMerge({ before, after, isDeleted }: Merge): RestoreStatus | null {
  if (isDeleted) return 'binned';
  return after.ok && after.value === before ? 'same' : null;
}

function describeRestored({ designs, merges, games, results }: Restored): string[] {
  const lines = Object.entries(STATUS_WORDS).flatMap(([status, words]) => {
    const amount = [...designs, ...merges.map(statusOfMerge)].filter((each) => each === status).length;
    return amount > 0 ? `${count(amount, 'design')} ${words}.` : [];
  });
  for (const merge of merges.filter((each) => !statusOfMerge(each)))
    lines.push(`${describeMerge('The backup’s copy', merge)}${merge.after.ok ? '' : ' It is under Earlier versions.'}`);
  if (games > 0) lines.push(`${count(games, 'game')} added.`);
  if (results > 0) lines.push(`${count(results, 'result')} added to the records.`);
  return lines.length > 0 ? lines : ['It holds nothing new.'];
}

export async function restore(router: Router, { designs }: Backup): Promise<void> {
  // The report is part of the job, because it is due even if Cancel has come too late.
  const restoreAndReport = async (waiting: Waiting): Promise<void> => {
    const restored = await restoreBackup(designs, (share) => {
      waiting.signal.throwIfAborted();
      waiting.onProgress(share);
    });
    askToPersist();
    router.push('/');
    showDialog(
      <Dialog title="The backup is restored">
        <ul className="bullets">
          {describeRestored(restored).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </Dialog>,
    );
  };
  await waitFor('Restoring the backup', restoreAndReport).catch((error: unknown) =>
    showProblem('The backup was not restored', `${describeFailure(error)} Nothing was changed.`),
  );
}

/** Like a backup, the bin may hold a second copy of an event. */
export async function takeOutOfBin(id: string): Promise<void> {
  const merge = await restoreFromBin(id);
  if (merge) notify(describeMerge('The deleted copy', merge));
}

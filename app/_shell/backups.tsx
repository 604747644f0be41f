import { collectBackup, type Merged, type Restored, restoreBackup } from '@/app/_store/backup';
import { failureOf } from '@/app/_store/database';
import { saveText } from '@/app/_store/files';
import { askToPersist, noteFiled } from '@/app/_store/safety';
import { listAllWork } from '@/app/_store/workspaces';
import { Dialog } from '@/app/_ui/Dialog';
import { closeDialog, notify, showDialog } from '@/app/_ui/notices';
import { ProblemsDialog } from '@/app/_ui/ProblemsDialog';
import { refuse } from '@/lib/core/file/problem';
import { count, messageOf } from '@/lib/core/words';
import { type Backup, writeBackup } from '@/lib/design/backup';
import type { Router } from './routes';
import styles from './shell.module.css';
import { STORE_FAILURES } from './store-failures';

/** The local date, with the year first so that backups sort by age. */
const today = (): string => new Date().toLocaleDateString('sv');

export async function backUpEverything(): Promise<void> {
  const work = await listAllWork();
  const file = await collectBackup(work).then(writeBackup, (error: unknown) => refuse(messageOf(error)));
  if (!file.ok) return showDialog(<ProblemsDialog title="No backup was made" problems={file.problems} />);
  const saved = await saveText(file.value, `hexlinks-backup-${today()}.json`);
  if (!saved) return;
  work.records.forEach(noteFiled);
  const told = `Saved as ${saved.name}. Open it in any Hexlinks to get your work back.`;
  notify([told, ...file.warnings.map(({ message }) => message)].join(' '));
}

const OUTCOMES: Record<Merged, string> = {
  added: 'added',
  updated: 'brought up to date. What was here is under Earlier versions',
  outdated: 'newer here, and left as is. What the backup has is under Earlier versions',
  binned: 'among the deleted designs, ready to restore',
  same: 'here already',
};

function describeRestored({ designs, games }: Restored): string[] {
  const lines = Object.entries(OUTCOMES).flatMap(([outcome, words]) => {
    const amount = designs.filter((each) => each === outcome).length;
    return amount > 0 ? `${count(amount, 'design')} ${words}.` : [];
  });
  if (games > 0) lines.push(`${count(games, 'game')} added.`);
  return lines.length > 0 ? lines : ['It holds nothing new.'];
}

export async function restore(router: Router, { designs }: Backup): Promise<void> {
  try {
    const restored = await restoreBackup(designs);
    askToPersist();
    router.push('/');
    showDialog(
      <Dialog title="The backup is restored" onClose={closeDialog}>
        <ul className={styles.points}>
          {describeRestored(restored).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </Dialog>,
    );
  } catch (error) {
    const message = `${STORE_FAILURES[failureOf(error)]}, so nothing was changed.`;
    showDialog(<ProblemsDialog title="The backup was not restored" problems={[{ path: '', message }]} />);
  }
}

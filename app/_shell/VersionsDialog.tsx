import type { ReactNode } from 'react';
import type { VersionRecord } from '@/app/_store/database';
import { loadWithImages } from '@/app/_store/images';
import { offerUndo } from '@/app/_store/undo-offers';
import { listVersions } from '@/app/_store/versions';
import type { Workspace } from '@/app/_store/workspace';
import { checkpoint } from '@/app/_store/workspaces';
import { Dialog } from '@/app/_ui/Dialog';
import { JobButton } from '@/app/_ui/JobButton';
import { closeDialog, notify } from '@/app/_ui/notices';
import { Alert } from '@/app/_ui/status';
import { useLoaded } from '@/app/_ui/use-loaded';
import { unwrap } from '@/lib/core/file/problem';
import type { EventOrTour } from '@/lib/work/sports';
import { eventTypeOf, isDesign, isEventOrTour, parseWork, summaryOf, type Work } from '@/lib/work/work';
import { formatTime } from './format-time';
import { Thumbnail } from './Thumbnail';

/** Returns null if the store cannot be read. */
async function readVersions(id: string): Promise<{ record: VersionRecord; work: Work }[] | null> {
  const records = await listVersions(id).catch(() => null);
  return (
    records?.flatMap((record) => {
      const read = parseWork(record.text);
      return read.ok ? { record, work: read.value } : [];
    }) ?? null
  );
}

const load = async ({ id, text }: VersionRecord): Promise<Work> => unwrap(parseWork(await loadWithImages(id, text)));

async function restore(workspace: Workspace<Work>, record: VersionRecord): Promise<void> {
  const [version] = await Promise.all([load(record), checkpoint(workspace)]);
  const { work } = workspace;
  const restored =
    isEventOrTour(work) && isEventOrTour(version) ? eventTypeOf(work).withVersion(work, version) : version;
  workspace.replace('Restore a version', restored);
  closeDialog();
  offerUndo(workspace, 'The earlier version is back.');
}

async function addMissing(workspace: Workspace<Work>, record: VersionRecord): Promise<void> {
  const version = (await load(record)) as EventOrTour;
  const before = workspace.work as EventOrTour;
  const { merge, describeNews } = eventTypeOf(before);
  const merged = unwrap(merge(before, version));
  if (merged === before)
    return notify('This version adds nothing. To get back a score that was changed or decided against, restore it.');
  workspace.replace('Bring back what is missing', merged);
  closeDialog();
  offerUndo(workspace, ['The version is merged in.', ...describeNews(before, merged)].join(' '));
}

export default function VersionsDialog({ workspace }: { workspace: Workspace<Work> }): ReactNode {
  const versions = useLoaded(readVersions, workspace.id);
  const hasResults = isEventOrTour(workspace.work);
  return (
    <Dialog title="Earlier versions">
      <p className="muted">
        {versions?.length === 0 && 'There are none yet. '}A version is kept when you start editing, and every two
        minutes while you work.
        {hasResults &&
          ' One is also kept before anything is cleared or removed. Restoring a version drops the scores that came in after it, and bringing back what is missing keeps them.'}
      </p>
      {versions === null && <Alert>This browser blocks storage, so the versions cannot be read.</Alert>}
      <ul className="stack">
        {versions?.map(({ record, work }) => (
          <li key={record.savedAt} className={hasResults ? 'row wrap' : 'row'}>
            {isDesign(work) && <Thumbnail design={work} size={64} />}
            <span className="grow" style={hasResults ? { flexBasis: '100%' } : undefined}>
              {formatTime(record.savedAt)}
              <p className="muted ellipsis">
                {work.name} · {summaryOf(work)}
              </p>
            </span>
            {hasResults && <JobButton run={() => addMissing(workspace, record)}>Bring back what is missing</JobButton>}
            <JobButton run={() => restore(workspace, record)}>Restore</JobButton>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

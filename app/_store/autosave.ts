import { notify } from '@/app/_ui/notices';
import { titleOf } from '@/lib/core/file/about';
import { eventTypeOf, isEventOrTour, parseWork, type Work, writeWork } from '@/lib/work/work';
import { copyAttachments } from './attachments';
import { isBundled } from './bundled';
import { askToPersist, failureOf, type WorkRecord } from './database';
import { newId } from './ids';
import { loadRecord, type Save, saveRecord, setDeleted, unusedName } from './library';
import { noteCopy } from './own-copies';
import { dropRescue, leaveRescue, onLeaving } from './rescue-copies';
import { watchWorkInTabs } from './tabs';
import { FROM_ANOTHER_TAB, type SaveStatus, type Workspace } from './workspace';

/** Typing is saved in batches. Anything else is saved at once, in the pause before the next stroke. */
const TYPING_DELAY_MS = 400;

export function statusOf(record: WorkRecord | undefined): SaveStatus {
  if (!record) return 'destroyed';
  return record.deletedAt ? 'deleted' : 'saved';
}

/** Keeps a workspace in the browser's store, and in step with other tabs, for as long as the page lives. */
export class Autosave {
  /** This is set while this tab writes records directly. It names the undo step that such a change makes. */
  ownStep: string | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private queue: Promise<void> = Promise.resolve();
  private keepVersion = true;
  /** This write has begun and may yet succeed. */
  private writing: Save | null = null;
  /** This is true while another tab's change waits for a gesture to end. */
  private isBehind = false;

  /** `stored` is the work as the store has it at `revision`, or null if the store does not have it. */
  constructor(
    private readonly workspace: Workspace<Work>,
    private stored: Work | null,
    private revision: number,
    private readonly rescueKey = newId(),
  ) {
    workspace.store.subscribe((now, before) => {
      if (now.history.present !== before.history.present) this.schedule();
      else if (this.isBehind && before.preview && !now.preview) void this.enqueue(() => this.catchUp());
    });
    watchWorkInTabs('library', workspace, () => this.enqueue(() => this.catchUp()));
    onLeaving(() => this.leave());
    window.addEventListener('beforeunload', (event) => {
      if (!this.leave()) event.preventDefault();
    });
    if (this.isDirty) void this.flush();
  }

  private get isDirty(): boolean {
    return this.workspace.work !== this.stored;
  }

  get text(): string {
    return writeWork(this.workspace.work);
  }

  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.enqueue(() => this.save());
  }

  /** Makes sure that the work as it is now stays among the versions when it is next changed. */
  async checkpoint(): Promise<void> {
    await this.flush();
    this.keepVersion = true;
  }

  /** Puts deleted work back in the library, as any edit would. */
  revive(): Promise<void> {
    return this.enqueue(async () => {
      await setDeleted(this.workspace.id, false);
      if (this.workspace.store.getState().status === 'destroyed') this.stored = null;
      await this.save();
    });
  }

  private enqueue(job: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(job).catch((error: unknown) => this.fail(error));
    return this.queue;
  }

  /** The rescue copy is left now, because a browser is slow to put it on disk and a crash gives no warning. */
  private fail(error: unknown): void {
    this.show(failureOf(error));
    if (this.isDirty) leaveRescue(this.rescueKey, this.nextSave());
  }

  private show(status: SaveStatus): void {
    if (status !== this.workspace.store.getState().status) this.workspace.store.setState({ status });
  }

  private schedule(): void {
    if (!this.isDirty && !this.writing && !this.workspace.failure) return;
    askToPersist();
    if (isBundled(this.workspace.id)) this.copyBundled();
    if (!this.workspace.failure) this.show('saving');
    const isTyping = this.workspace.store.getState().history.mergeKey !== null;
    this.timer ??= setTimeout(() => this.flush(), isTyping ? TYPING_DELAY_MS : 0);
  }

  /** Gives the workspace a new id, which makes it a copy. Returns the steps that have to finish before the next save. */
  private branchOff(wantedName: string): () => Promise<void> {
    const [from, id, { name }] = [this.workspace.id, newId(), this.workspace.work];
    [this.stored, this.revision] = [null, 0];
    // The copying begins at once, so that it cannot overwrite a game that goes on under the new id.
    const copied = copyAttachments(from, id).catch(() =>
      notify('This browser could not copy the games and tracing pictures, so they stay with the original.'),
    );
    this.workspace.store.setState({ id });
    return async () => {
      const [unused] = await Promise.all([unusedName(wantedName), copied]);
      if (unused !== name) this.workspace.rename(name, unused);
    };
  }

  private copyBundled(): void {
    const source = this.workspace.id;
    void this.enqueue(this.branchOff(this.workspace.work.name));
    noteCopy(source, this.workspace.id);
  }

  private nextSave(): Save {
    return {
      id: this.workspace.id,
      text: this.text,
      basedOn: this.revision,
      follows: this.writing?.text,
      keepVersion: this.keepVersion,
    };
  }

  private async save(): Promise<void> {
    const { work } = this.workspace;
    if (!this.isDirty) return this.catchUp();
    this.writing = this.nextSave();
    const revision = await saveRecord(this.writing).finally(() => {
      this.writing = null;
    });
    if (revision === null) return (await this.merge()) ? this.save() : this.keepBoth();
    [this.stored, this.revision, this.keepVersion] = [work, revision, false];
    if (!this.isDirty) this.settle('saved');
  }

  private settle(status: SaveStatus): void {
    dropRescue(this.rescueKey);
    this.show(status);
  }

  /** Merges another tab's changes to an event or a tour, because a copy would split its results. Returns whether it could. */
  private async merge(): Promise<boolean> {
    const [base, record] = [this.stored, await loadRecord(this.workspace.id)];
    const [ours, read] = [this.workspace.work, parseWork(record?.text ?? '')];
    if (!record || !read.ok || !base || !isEventOrTour(base) || !isEventOrTour(ours) || !isEventOrTour(read.value))
      return false;
    const merged = eventTypeOf(ours).mergeSince(base, ours, read.value);
    if (!merged.ok) return false;
    [this.stored, this.revision, this.keepVersion] = [read.value, record.revision, true];
    this.workspace.replace(FROM_ANOTHER_TAB, merged.value, FROM_ANOTHER_TAB);
    return true;
  }

  private async keepBoth(): Promise<void> {
    await this.branchOff(`${titleOf(this.workspace.work)} (copy)`)();
    notify('Another tab changed this design at the same time. Both are kept: this tab now works on a copy.');
    return this.save();
  }

  /** Takes over what another tab did, unless this one has changes of its own. */
  private async catchUp(): Promise<void> {
    if (isBundled(this.workspace.id) || this.isDirty) return;
    const record = await loadRecord(this.workspace.id);
    if (this.isDirty) return;
    this.settle(statusOf(record));
    if (!record) this.revision = 0;
    this.isBehind = record !== undefined && record.revision !== this.revision;
    if (!record || !this.isBehind || this.workspace.store.getState().preview) return;
    const read = parseWork(record.text);
    if (!read.ok) return;
    // An undo here would take all of the other tab's work, so that has to stay as a version.
    [this.stored, this.revision, this.keepVersion, this.isBehind] = [read.value, record.revision, true, false];
    if (this.ownStep) return this.workspace.replace(this.ownStep, read.value);
    this.workspace.replace(FROM_ANOTHER_TAB, read.value, FROM_ANOTHER_TAB);
    notify('Updated with changes from another tab.');
  }

  /** Returns whether the work is safe. */
  private leave(): boolean {
    if (!this.isDirty && !this.writing) return true;
    void this.flush();
    return leaveRescue(this.rescueKey, this.nextSave()) && !this.workspace.failure;
  }
}

import { notify } from '@/app/_ui/notices';
import { titleOf } from '@/lib/core/file/about';
import { type Design, parseDesign, writeDesign } from '@/lib/design/design';
import { isBundled } from './bundled';
import { newId } from './database';
import { copyAttachments, loadRecord, type Save, saveDesign, watchLibrary } from './library';
import { dropRescue, leaveRescue } from './rescue';
import type { Workspace } from './workspace';

/** Typing is saved in batches. Anything else is saved at once, in the pause before the next stroke. */
const TYPING_DELAY_MS = 400;

/** Keeps a workspace in the browser's store, and in step with other tabs, for as long as the page lives. */
export class Autosave {
  private readonly rescueKey = newId();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private queue: Promise<void> = Promise.resolve();
  private keepVersion = true;
  /** A write that has begun and may yet succeed. */
  private writing: Save | null = null;

  /** `stored` is the design as the store has it, at `revision`; null if it was never saved. */
  constructor(
    private readonly workspace: Workspace,
    private stored: Design | null,
    private revision: number,
  ) {
    workspace.store.subscribe((now, before) => {
      if (now.history.present !== before.history.present) this.schedule();
    });
    watchLibrary((id) => id === workspace.id && this.enqueue(() => this.adopt()));
    document.addEventListener('visibilitychange', () => this.leave());
    window.addEventListener('pagehide', () => this.leave());
    window.addEventListener('beforeunload', (event) => {
      if (!this.leave()) event.preventDefault();
    });
    if (this.isDirty) void this.flush();
  }

  private get isDirty(): boolean {
    return this.workspace.design !== this.stored;
  }

  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.enqueue(() => this.save());
  }

  /** Makes sure that the design as it is now stays among the versions when it is next changed. */
  async checkpoint(): Promise<void> {
    await this.flush();
    this.keepVersion = true;
  }

  private enqueue(job: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(job).catch((error: unknown) => {
      this.workspace.store.setState({
        status: error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked',
      });
    });
    return this.queue;
  }

  private schedule(): void {
    if (!this.isDirty && !this.writing) return;
    if (isBundled(this.workspace.id)) this.branchOff();
    if (!this.hasFailed) this.workspace.store.setState({ status: 'saving' });
    const isTyping = this.workspace.store.getState().history.mergeKey !== null;
    this.timer ??= setTimeout(() => this.flush(), isTyping ? TYPING_DELAY_MS : 0);
  }

  private get hasFailed(): boolean {
    return ['full', 'blocked'].includes(this.workspace.store.getState().status);
  }

  /** From here on, the workspace is a design of its own. */
  private branchOff(): void {
    const [from, id] = [this.workspace.id, newId()];
    [this.stored, this.revision] = [null, 0];
    this.workspace.store.setState({ id });
    void this.enqueue(() => copyAttachments(from, id));
  }

  private nextSave(): Save {
    return {
      id: this.workspace.id,
      text: writeDesign(this.workspace.design),
      basedOn: this.revision,
      follows: this.writing?.text,
      keepVersion: this.keepVersion,
    };
  }

  private async save(): Promise<void> {
    if (isBundled(this.workspace.id)) return;
    const { design } = this.workspace;
    if (this.isDirty) {
      this.writing = this.nextSave();
      const revision = await saveDesign(this.writing).finally(() => {
        this.writing = null;
      });
      if (revision === null) return this.keepBoth();
      [this.stored, this.revision, this.keepVersion] = [design, revision, false];
    }
    if (this.isDirty) return;
    dropRescue(this.rescueKey);
    this.workspace.store.setState({ status: 'saved' });
  }

  private keepBoth(): Promise<void> {
    this.branchOff();
    this.workspace.edit('Keep as a copy', (design) => ({ ...design, name: `${titleOf(design)} (copy)` }));
    notify('Another tab changed this design at the same time. Both are kept: this tab now works on a copy.');
    return this.save();
  }

  /** Takes over what another tab saved, unless this one has changes of its own. */
  private async adopt(): Promise<void> {
    const record = await loadRecord(this.workspace.id);
    if (!record || record.revision <= this.revision || this.isDirty || this.workspace.store.getState().draft) return;
    const read = parseDesign(record.text);
    if (!read.ok) return;
    [this.stored, this.revision] = [read.value, record.revision];
    this.workspace.edit('Changes from another tab', () => read.value, 'another-tab');
    notify('Updated with changes from another tab.');
  }

  /** Returns whether the work is safe. */
  private leave(): boolean {
    if (!this.isDirty && !this.writing) return true;
    void this.flush();
    return leaveRescue(this.rescueKey, this.nextSave()) && !this.hasFailed;
  }
}

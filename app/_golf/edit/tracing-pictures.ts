import { createStore } from 'zustand';
import { readPicture } from '@/app/_canvas/read-picture';
import { loadAttachment, loadTracingPictures, PICTURE, saveAttachment } from '@/app/_store/attachments';
import { newId } from '@/app/_store/ids';
import type { Workspace } from '@/app/_store/workspace';
import { notify } from '@/app/_ui/notices';
import { cached } from '@/lib/core/cache';
import type { Size } from '@/lib/core/geometry/plane';
import type { Course } from '@/lib/golf/course/course';

const LONGEST_SIDE_PX = 2400;

interface State {
  /** A picture is null while it is loading, or if this browser does not have it. */
  readonly images: ReadonlyMap<string, HTMLCanvasElement | null>;
}

/** Keeps the pictures that a course's sheets are traced from. They lie in the browser beside it, never in its file. */
class TracingPictures {
  readonly store = createStore<State>(() => ({ images: new Map() }));

  constructor(private readonly workspace: Workspace<Course>) {}

  async load(name: string): Promise<void> {
    if (this.store.getState().images.has(name)) return;
    this.show(name, null);
    const file = await loadAttachment(this.workspace.id, name).catch(() => null);
    if (file instanceof Blob) this.show(name, await readPicture(file, LONGEST_SIDE_PX).catch(() => null));
  }

  /** Throws a `Refusal` if the file is no picture. */
  async add(file: Blob): Promise<Size & { readonly name: string }> {
    const [name, image] = [`${PICTURE}-${newId()}`, await readPicture(file, LONGEST_SIDE_PX)];
    this.show(name, image);
    await this.dropUnused()
      .then(() => saveAttachment(this.workspace.id, name, file))
      .catch(() => notify('The browser could not keep the picture. It will be gone after a reload.'));
    return { name, width: image.width, height: image.height };
  }

  private show(name: string, image: HTMLCanvasElement | null): void {
    this.store.setState(({ images }) => ({ images: new Map(images).set(name, image) }));
  }

  /** Removes the pictures that no undo can bring back. */
  private async dropUnused(): Promise<void> {
    const { past, present, future } = this.workspace.store.getState().history;
    const courses = [present, ...[...past, ...future].map(({ document }) => document)];
    const used = new Set(courses.flatMap(({ sheets }) => sheets.map(({ tracing }) => tracing?.picture)));
    for (const name of (await loadTracingPictures(this.workspace.id)).keys())
      if (!used.has(name)) await saveAttachment(this.workspace.id, name, null);
  }
}

export const tracingPicturesOf = cached((workspace: Workspace<Course>) => new TracingPictures(workspace));

import { createStore } from 'zustand';
import { loadPicture, PICTURE, PICTURE_POSE, type Pose, saveAttachment } from '@/app/_store/attachments';
import { notify, offer } from '@/app/_ui/notices';
import { type Box, middleOf, scaleToFit } from '@/lib/core/geometry/plane';
import type { Course } from '@/lib/golf/course/course';
import { perWorkspace } from '../../_frame/workspace-context';

const LONGEST_SIDE_PX = 2400;

async function decode(file: Blob): Promise<ImageBitmap> {
  const whole = await createImageBitmap(file);
  const scale = scaleToFit(whole, { width: LONGEST_SIDE_PX, height: LONGEST_SIDE_PX });
  return scale >= 1
    ? whole
    : createImageBitmap(whole, { resizeWidth: Math.ceil(whole.width * scale), resizeQuality: 'high' });
}

const READABLE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/gif'];

/** The browser does not say which it is. */
const whyUnread = ({ type }: Blob): string =>
  READABLE_TYPES.includes(type)
    ? 'That picture is too large for this browser, or damaged. Try a copy with fewer pixels.'
    : 'That kind of picture cannot be read. Use a PNG, JPEG or WebP file.';

/** A picture to trace. It is kept in the browser beside the course, never in the course's file. */
export class Tracing {
  readonly store = createStore<{ readonly image: ImageBitmap | null; readonly pose: Pose }>(() => ({
    image: null,
    pose: { x: 0, y: 0, width: 1, turn: 0, opacity: 0.5 },
  }));

  private file: Blob | null = null;
  private withdrawUndo?: () => void;

  constructor(private readonly owner: { readonly id: string }) {
    this.restore().catch(() => undefined);
  }

  async lay(file: Blob, over: Box): Promise<void> {
    const image = await decode(file).catch(() => null);
    if (!image) return notify(whyUnread(file));
    this.withdrawUndo?.();
    this.move({ ...middleOf(over), width: image.width * scaleToFit(image, over), turn: 0, opacity: 0.5 });
    await this.show(image, file);
  }

  move(change: Partial<Pose>): void {
    this.store.setState(({ pose }) => ({ pose: { ...pose, ...change } }));
    saveAttachment(this.owner.id, PICTURE_POSE, this.store.getState().pose).catch(() => undefined);
  }

  remove(): void {
    const [{ image }, file] = [this.store.getState(), this.file];
    void this.show(null, null);
    this.withdrawUndo = offer('The picture is removed.', { label: 'Undo', run: () => void this.show(image, file) });
  }

  private async show(image: ImageBitmap | null, file: Blob | null): Promise<void> {
    this.file = file;
    this.store.setState({ image });
    await saveAttachment(this.owner.id, PICTURE, file).catch(
      () => file && notify('The browser could not keep the picture. It will be gone after a reload.'),
    );
  }

  private async restore(): Promise<void> {
    const picture = await loadPicture(this.owner.id);
    if (!picture) return;
    this.file = picture.file;
    this.store.setState({ image: await decode(picture.file), pose: picture.pose });
  }
}

export const tracingOf = perWorkspace<Course, Tracing>((workspace) => new Tracing(workspace));

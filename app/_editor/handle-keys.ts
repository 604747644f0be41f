import type { KeyboardEvent } from 'react';
import { ARROWS } from '@/app/_canvas/arrows';
import type { Pointer } from '@/app/_canvas/pointer-input';
import { announce } from '@/app/_ui/notices';
import { gap, type Point } from '@/lib/core/geometry/plane';
import { nearest } from '@/lib/core/numbers';
import type { Editor } from './editor';
import { type Handle, visibleOf } from './handles';

const pointerAt = ({ x, y }: Point): Pointer => ({ x, y, shift: false, alt: false, touch: false, byKeys: true });

/** Tab steps through the selection's handles, and the arrows drag the one that it has reached, for as long as a key is held. */
export class HandleKeys<Doc, State extends object, Context> {
  private dragged: Point | null = null;
  private handlesBefore = 0;

  constructor(private readonly editor: Editor<Doc, State, Context>) {}

  /** Returns whether it has dealt with the key. */
  onKeyDown(event: KeyboardEvent): boolean {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    if (event.key === 'Escape') return this.escape(event);
    const isTaken = this.take(event);
    if (isTaken) event.preventDefault();
    return isTaken;
  }

  onKeyUp(event: KeyboardEvent): void {
    if (!event.shiftKey) this.drop();
  }

  leave(): void {
    this.drop();
    this.editor.runner.pointer.setState({ focus: null });
  }

  private get focused(): Handle<Doc, State> | undefined {
    return visibleOf(this.editor.handles)[this.editor.runner.pointer.getState().focus ?? -1];
  }

  private take({ key, shiftKey }: KeyboardEvent): boolean {
    if (key === 'Tab') return this.step(shiftKey ? -1 : 1);
    return key === 'Delete' || key === 'Backspace' ? this.remove() : this.drag(ARROWS[key]);
  }

  private remove(): boolean {
    const effect = this.focused?.remove?.();
    if (!effect) return false;
    this.editor.apply('Delete', effect);
    announce('It is removed.');
    return true;
  }

  /** Escape drops a drag. Without one, it leaves the handle and goes on to whatever else it does. */
  private escape(event: KeyboardEvent): boolean {
    const wasDragging = this.dragged !== null;
    if (wasDragging) {
      this.editor.runner.cancel();
      event.preventDefault();
    }
    this.leave();
    return wasDragging;
  }

  /** Beyond the last handle, Tab leaves the picture as usual. */
  private step(way: number): boolean {
    this.drop();
    const { runner, camera, handles } = this.editor;
    const index = (runner.pointer.getState().focus ?? -1) + way;
    const handle = runner.isRunning ? undefined : visibleOf(handles)[index];
    runner.pointer.setState({ focus: handle ? index : null });
    if (!handle) return false;
    camera.reveal(handle.at);
    announce(`${handle.label} with the arrow keys${handle.remove ? ', or remove it with Delete' : ''}.`);
    return true;
  }

  private drag(arrow: Point | undefined): boolean {
    const { editor } = this;
    const { runner } = editor;
    const handle = this.focused;
    if (!arrow || !(handle || this.dragged)) return false;
    if (handle && !runner.isRunning) {
      [this.dragged, this.handlesBefore] = [handle.at, visibleOf(editor.handles).length];
      // Even the smallest step is a drag and no click.
      runner.press(pointerAt(handle.at), { ...handle, click: undefined });
    }
    if (!this.dragged) return true;
    this.dragged = editor.stepFrom(this.dragged, arrow);
    runner.drag(pointerAt(this.dragged));
    editor.camera.reveal(this.dragged);
    return true;
  }

  /** A drag can add or remove handles, and then the focus goes to the one that is nearest to where it ended. */
  private drop(): void {
    const { editor, dragged } = this;
    if (!dragged) return;
    this.dragged = null;
    editor.runner.release();
    const handles = visibleOf(editor.handles);
    if (handles.length !== this.handlesBefore)
      editor.runner.pointer.setState({
        focus: nearest([...handles.keys()], (index) => gap(handles[index].at, dragged)),
      });
  }
}

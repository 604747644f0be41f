import type { KeyboardEvent } from 'react';
import type { Pointer } from '@/app/_stage/pointer-input';
import { announce } from '@/app/_ui/notices';
import { contains } from '@/lib/core/hex/grid';
import { type Hex, hexAt } from '@/lib/core/hex/hex';
import { centerOf, wedgeCenter } from '@/lib/core/hex/positions';
import { describeHex } from './describe-hex';
import type { Editor } from './editor';
import { hexAfterKey } from './hex-keys';
import type { Gestures } from './tool-runner';

/** The keyboard as a pointer: arrows move it, Enter clicks, and Shift with arrows drags. */
export class KeyboardPointer {
  private isDragging = false;

  constructor(
    private readonly editor: Editor,
    private readonly gestures: Gestures,
  ) {}

  onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { editor, gestures } = this;
    const { hex } = editor.cursor.getState();
    const here =
      hex !== null && contains(editor.sheet, hex) ? hex : hexAt(editor.sheet.cols >> 1, editor.sheet.rows >> 1);
    const next = hexAfterKey(here, event.key);
    if (event.key === 'Enter' && !gestures.isRunning) {
      event.preventDefault();
      gestures.press(this.pointerAt(here));
      gestures.release();
      gestures.hover(this.pointerAt(here));
    } else if (next !== null) {
      event.preventDefault();
      if (event.shiftKey && !gestures.isRunning) this.beginDrag(here, event.currentTarget);
      this.moveTo(hex !== null && contains(editor.sheet, next) ? next : here);
    }
  }

  onKeyUp(event: KeyboardEvent): void {
    if (event.key === 'Shift') this.endDrag();
  }

  private beginDrag(from: Hex, map: EventTarget): void {
    this.isDragging = this.gestures.press(this.pointerAt(from));
    // Once the focus is elsewhere, the map never hears that Shift is let go.
    map.addEventListener('blur', this.endDrag, { once: true });
  }

  private readonly endDrag = (): void => {
    if (!this.isDragging) return;
    this.isDragging = false;
    this.gestures.release();
  };

  private moveTo(hex: Hex): void {
    const { editor, gestures } = this;
    if (gestures.isRunning) gestures.drag(this.pointerAt(hex));
    else gestures.hover(this.pointerAt(hex));
    editor.camera.reveal(centerOf(hex));
    announce(describeHex(editor.course, editor.state, hex));
  }

  /** The wedge brush aims at the wedge that R has turned to. */
  private pointerAt(hex: Hex): Pointer {
    const { tool, facing } = this.editor.state;
    return { ...(tool === 'wedge' ? wedgeCenter(hex, facing) : centerOf(hex)), shift: false, alt: false, touch: false };
  }
}

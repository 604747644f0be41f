import type { KeyboardEvent } from 'react';
import { ARROWS } from '@/app/_canvas/arrows';
import type { Pointer } from '@/app/_canvas/pointer-input';
import { announce } from '@/app/_ui/notices';
import { contains } from '@/lib/core/hex/grid';
import { colOf, type Hex, hexAt, rowOf } from '@/lib/core/hex/hex';
import { centerOf, wedgeCenter } from '@/lib/core/hex/positions';
import { describeHex } from './describe-hex';
import type { GolfEditor } from './editor';

/** Lets the keyboard act as a pointer: arrows move it, Enter clicks, and Shift with arrows drags. */
export class KeyboardPointer {
  private isDragging = false;

  constructor(private readonly editor: GolfEditor) {}

  onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { sheet, runner, hexUnderPointer: hex } = this.editor;
    const here = hex ?? hexAt(sheet.cols >> 1, sheet.rows >> 1);
    if (event.key === 'Enter' && !runner.isRunning) {
      event.preventDefault();
      if (event.repeat) return;
      runner.press(this.pointerAt(here));
      runner.release();
      runner.hover(this.pointerAt(here));
    } else if (event.key in ARROWS) {
      event.preventDefault();
      const { x, y } = ARROWS[event.key];
      const next = hexAt(colOf(here) + x, rowOf(here) + y);
      if (event.shiftKey && !runner.isRunning) this.beginDrag(here, event.currentTarget);
      this.moveTo(hex !== null && contains(sheet, next) ? next : here);
    }
  }

  onKeyUp(event: KeyboardEvent): void {
    if (event.key === 'Shift') this.endDrag();
  }

  private beginDrag(from: Hex, map: EventTarget): void {
    this.isDragging = this.editor.runner.press(this.pointerAt(from));
    // Once the focus is elsewhere, the map never hears that Shift is let go.
    map.addEventListener('blur', this.endDrag, { once: true });
  }

  private readonly endDrag = (): void => {
    if (!this.isDragging) return;
    this.isDragging = false;
    this.editor.runner.release();
  };

  private moveTo(hex: Hex): void {
    const { editor } = this;
    editor.runner[editor.runner.isRunning ? 'drag' : 'hover'](this.pointerAt(hex));
    editor.camera.reveal(centerOf(hex));
    announce(describeHex(editor.course, editor.state, hex));
  }

  /** The wedge brush aims at the wedge that R has turned to. */
  private pointerAt(hex: Hex): Pointer {
    const { tool, facing } = this.editor.state;
    return { ...(tool === 'wedge' ? wedgeCenter(hex, facing) : centerOf(hex)), shift: false, alt: false, touch: false };
  }
}

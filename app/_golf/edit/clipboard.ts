import { useEffect } from 'react';
import { offerUndo } from '@/app/_store/undo-offers';
import { isInPopup, isTyping } from '@/app/_ui/focus';
import { announce, notify } from '@/app/_ui/notices';
import { recall, remember } from '@/app/_ui/preferences';
import type { Hex } from '@/lib/core/hex/hex';
import { capitalize, count } from '@/lib/core/words';
import { ownerName } from '@/lib/golf/course/course';
import type { Decoration } from '@/lib/golf/course/decorations/decorations';
import { type Clip, clipOfDecoration, parseClip, writeClip } from '@/lib/golf/edit/clipboard';
import { asNewcomers } from '@/lib/golf/edit/club-card';
import { pastedDecoration, withoutDecorations } from '@/lib/golf/edit/decorations';
import { clearHexes, holesWithin, moveFloating } from '@/lib/golf/edit/floating';
import { roomForHoles } from '@/lib/golf/edit/holes';
import { cutHexes, floatAside, floatClip } from '@/lib/golf/edit/pasting';
import type { GolfEditor } from './editor';
import { placeDecoration } from './place-decoration';
import { clipOfHeld, withoutHeld } from './reshape/commands';
import { landed } from './selection';
import { NOTHING_SELECTED } from './state';

/** Buttons cannot read the system clipboard without a prompt, so the last copy is kept for them too. */
let lastCopied: string | null = null;

function takeSelection(editor: GolfEditor, label: string, take: typeof clearHexes): void {
  const { selection, held, picked } = editor.state;
  if (held) editor.apply(label, withoutHeld(editor.context));
  else
    editor.editSheet(label, (sheet) =>
      selection ? take(sheet, selection.hexes) : withoutDecorations(sheet, (_, index) => index === picked),
    );
  editor.set(NOTHING_SELECTED);
}

export function deleteSelection(editor: GolfEditor): void {
  const { held, owner, sheetIndex } = editor.state;
  const name = capitalize(ownerName(editor.course, sheetIndex, owner));
  takeSelection(editor, 'Delete', clearHexes);
  if (held === 'hole') offerUndo(editor.workspace, `${name} is deleted.`);
}

/** Returns the text for the system clipboard, or null if nothing is selected. */
export function copySelection(editor: GolfEditor, cut = false): string | null {
  const { sheet, pickedDecoration: decoration } = editor;
  const { selection } = editor.state;
  const clip = decoration
    ? clipOfDecoration(sheet, decoration)
    : selection
      ? { sheet, hexes: selection.hexes }
      : clipOfHeld(editor.context);
  if (!clip) return null;
  lastCopied = writeClip(clip);
  // A copy with a picture may be too large to remember, and an older one must not be pasted in its place.
  if (!remember('clipboard', lastCopied)) remember('clipboard', null);
  announce(
    `${decoration ? `The ${decoration.kind} is` : count(clip.hexes.size, 'hex', 'hexes')} ${cut ? 'cut' : 'copied'}.`,
  );
  if (cut) takeSelection(editor, 'Cut', cutHexes);
  return lastCopied;
}

function pasteDecoration(editor: GolfEditor, decoration: Decoration, pointer: Hex | null): void {
  const tool = editor.state.tool === 'decorate' ? 'decorate' : 'select';
  placeDecoration(editor, 'Paste', pastedDecoration(editor.sheet, decoration, pointer), { tool });
}

function paste(editor: GolfEditor, clip: Clip, pointer: Hex | null): void {
  if (clip.hexes.size > 0) pasteGround(editor, clip, pointer);
  else if (clip.sheet.decorations) pasteDecoration(editor, clip.sheet.decorations[0], pointer);
}

function pasteGround(editor: GolfEditor, clip: Clip, pointer: Hex | null): void {
  const { sheet } = editor;
  const room = roomForHoles(editor.course, editor.state.sheetIndex);
  const floating = floatClip({ ...clip, sheet: asNewcomers(clip.sheet, editor.course) }, sheet, room);
  const pasted = landed(pointer !== null ? moveFloating(floating, floating.pivot, pointer) : floatAside(floating));
  if (!editor.apply('Paste', { ...pasted, state: { ...pasted.state, tool: 'select' } })) return;
  const [owner] = holesWithin(editor.sheet, editor.state.selection?.hexes ?? new Set());
  if (owner !== undefined) editor.set({ owner });
  if (holesWithin(clip.sheet, clip.hexes).length > room)
    notify('There was no room for all the holes, so some came as ground only.');
}

export function pasteLastCopy(editor: GolfEditor): void {
  const clip = parseClip(recall('clipboard') ?? lastCopied ?? '');
  if (clip) paste(editor, clip, null);
  else notify('Copy a part of a map first.');
}

/** Makes Ctrl+C, Ctrl+X and Ctrl+V work through the system clipboard. */
export function useClipboard(editor: GolfEditor): void {
  useEffect(() => {
    const onClipboard = (event: ClipboardEvent): void => {
      if (isTyping(event.target) || isInPopup(event.target) || !event.clipboardData) return;
      if (event.type === 'paste') {
        const clip = parseClip(event.clipboardData.getData('text/plain'));
        if (!clip) return;
        paste(editor, clip, editor.hexUnderPointer);
      } else {
        const text = copySelection(editor, event.type === 'cut');
        if (!text) return;
        event.clipboardData.setData('text/plain', text);
      }
      event.preventDefault();
    };
    const listening = new AbortController();
    for (const type of ['copy', 'cut', 'paste'] as const)
      document.addEventListener(type, onClipboard, { signal: listening.signal });
    return () => listening.abort();
  }, [editor]);
}

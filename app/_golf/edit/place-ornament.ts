import { notify } from '@/app/_ui/notices';
import type { Ornament } from '@/lib/golf/course/ornaments';
import type { Editor } from './editor';
import type { Settings } from './settings';
import { withNew } from './tools/decorate';

/** Puts one down without a gesture and selects it, or says why not. The settings change only if it is there. */
export function placeOrnament(editor: Editor, label: string, ornament: Ornament, then: Partial<Settings>): void {
  const { sheet, settings, remark } = withNew(editor.sheet, ornament);
  if (remark) notify(remark);
  if (sheet && editor.replaceSheet(label, sheet)) editor.set({ ...settings, ...then });
}

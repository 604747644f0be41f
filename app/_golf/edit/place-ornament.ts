import { notify } from '@/app/_ui/notices';
import type { Ornament } from '@/lib/golf/course/ornaments';
import type { GolfEditor } from './editor';
import type { GolfState } from './state';
import { withNew } from './tools/decorate';

/** Puts one down without a gesture and selects it, or says why not. The state change only if it is there. */
export function placeOrnament(editor: GolfEditor, label: string, ornament: Ornament, then: Partial<GolfState>): void {
  const { sheet, state, remark } = withNew(editor.sheet, ornament);
  if (remark) notify(remark);
  if (sheet && editor.replaceSheet(label, sheet)) editor.set({ ...state, ...then });
}

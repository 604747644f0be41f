import type { Decoration } from '@/lib/golf/course/decorations/decorations';
import type { GolfEditor } from './editor';
import type { GolfState } from './state';
import { withNew } from './tools/decorate';

/** Puts a decoration down without a gesture and selects it, or says why not. The state changes only if it is there. */
export function placeDecoration(
  editor: GolfEditor,
  label: string,
  decoration: Decoration,
  then: Partial<GolfState>,
): void {
  const effect = withNew(editor.sheet, decoration);
  editor.apply(label, { ...effect, state: effect.document && { ...effect.state, ...then } });
}

import type { Ornament } from '@/lib/golf/course/decorations/decorations';
import type { GolfEditor } from './editor';
import type { GolfState } from './state';
import { withNew } from './tools/decorate';

/** Puts an ornament down without a gesture and selects it, or says why not. The state changes only if it is there. */
export function placeOrnament(editor: GolfEditor, label: string, ornament: Ornament, then: Partial<GolfState>): void {
  const effect = withNew(editor.sheet, ornament);
  editor.apply(label, { ...effect, state: effect.document && { ...effect.state, ...then } });
}

import type { Pointer, StageInput } from '@/app/_stage/pointer-input';
import { announce, notify } from '@/app/_ui/notices';
import type { Shape } from '@/lib/core/drawing/shapes';
import { contains } from '@/lib/core/hex/grid';
import { hexName } from '@/lib/core/hex/names';
import { hexUnder } from '@/lib/core/hex/positions';
import type { Sheet } from '@/lib/golf/course/course';
import { withMissingAreas } from '@/lib/golf/edit/areas';
import { updateSheet } from '@/lib/golf/edit/paint';
import { highlight } from '../highlight';
import type { GolfEditor } from './editor';
import { TOOLS } from './tools';
import type { Effect, Gesture, Tool, ToolContext } from './tools/tool';

interface Running {
  readonly tool: Tool;
  readonly gesture: Gesture;
  readonly context: ToolContext;
  effect: Effect;
}

/** One value, so that a gesture without a guide causes no redraws. */
const NO_GUIDE: readonly Shape[] = [];

/** Runs the current tool from press to release: a preview while it lasts, then one undo step or nothing. */
export class ToolRunner implements StageInput {
  private running: Running | null = null;
  private pointer: Pointer | null = null;

  constructor(private readonly editor: GolfEditor) {}

  get isRunning(): boolean {
    return this.running !== null;
  }

  private get context(): ToolContext {
    const { course, sheet, state } = this.editor;
    return { course, sheet, state: state };
  }

  press(at: Pointer): boolean {
    const { context } = this;
    const chosen = TOOLS[context.state.tool];
    const tool = at.alt && chosen.options.includes('terrain') ? TOOLS.eyedropper : chosen;
    this.editor.cursor.setState({ pointedAt: [] });
    if (!tool.begin) return false;
    this.running = { tool, context, gesture: tool.begin(context, at), effect: {} };
    this.drag(at);
    return true;
  }

  drag(at: Pointer): void {
    const { editor, running } = this;
    this.pointer = at;
    if (!running) return;
    const { course, state } = running.context;
    // A shortcut or another tab may have changed things under the gesture.
    if (editor.course !== course || editor.state.sheetIndex !== state.sheetIndex) {
      this.cancel();
      return;
    }
    const effect = running.gesture(at);
    if (effect.sheet !== running.effect.sheet) this.preview(running.context, effect.sheet);
    running.effect = effect;
    editor.set(effect.state ?? {});
    editor.cursor.setState({ hex: hexUnder(at), guide: effect.guide ?? NO_GUIDE });
  }

  private preview({ course, state }: ToolContext, sheet: Sheet | undefined): void {
    this.editor.workspace.preview(updateSheet(course, state.sheetIndex, (before) => sheet ?? before));
  }

  release(): void {
    if (!this.running) return;
    const { tool, effect, context } = this.running;
    const { hex } = this.editor.cursor.getState();
    this.running = null;
    if (effect.sheet && effect.sheet !== context.sheet) {
      const sheet = tool.keepsAreas ? effect.sheet : withMissingAreas(effect.sheet);
      this.preview(context, effect.finish?.(sheet) ?? sheet);
    }
    this.editor.workspace.commit(tool.label);
    this.editor.cursor.setState({ guide: [] });
    if (effect.remark) notify(effect.remark);
    else if (hex !== null && this.editor.course !== context.course)
      announce(`${tool.label} applied at ${hexName(hex)}.`);
  }

  cancel(): void {
    if (!this.running) return;
    const { course, state } = this.running.context;
    this.running = null;
    this.editor.workspace.preview(null);
    if (this.editor.course === course) this.editor.set({ ...state, sheetIndex: this.editor.state.sheetIndex });
    this.editor.cursor.setState({ guide: [] });
  }

  /** Keeps what is shown under a resting pointer in step with tool, size and facing. Returns a way to stop. */
  followSettings(): () => void {
    return this.editor.store.subscribe(() => {
      const { pointer } = this;
      if (pointer && !pointer.touch && hexUnder(pointer) === this.editor.cursor.getState().hex) this.hover(pointer);
    });
  }

  hover(at: Pointer | null): void {
    this.pointer = at;
    if (this.running) return;
    const { context } = this;
    const hex = at && hexUnder(at);
    if (!at || hex === null || !contains(context.sheet, hex)) this.editor.cursor.setState({ hex: null, guide: [] });
    else
      this.editor.cursor.setState({
        hex,
        guide: TOOLS[context.state.tool].hover?.(context, at) ?? highlight([hex]),
      });
  }
}

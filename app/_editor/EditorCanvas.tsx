import { type ComponentProps, type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import { ShapesLayer } from '@/app/_canvas/ShapesLayer';
import { Viewport } from '@/app/_canvas/Viewport';
import type { Editor } from './editor';
import { drawHandle } from './handles';

interface EditorProps<Doc, State extends object, Context> {
  editor: Editor<Doc, State, Context>;
}

/** Draws the guide of the gesture, the marks of the tool, and the handles of the selection. */
function ToolLayer<Doc, State extends object, Context>({ editor }: EditorProps<Doc, State, Context>): ReactNode {
  useStore(editor.store);
  const { runner, tool } = editor;
  const guide = useStore(runner.pointer, (pointer) => pointer.guide);
  // Under a tool that draws nothing, such as a brush, this layer rests during strokes and zooms.
  const draws = Boolean(tool.marks ?? tool.handles);
  useStore(editor.edits.store, (state) => draws && state);
  useStore(editor.camera.store, ({ scale }) => draws && scale);
  if (!draws) return <ShapesLayer shapes={guide} />;
  const context = editor.contextOf(runner.previewed);
  const handles = tool.handles?.(context).flatMap(({ at, look }) => (look ? drawHandle(at, look, editor.pixel) : []));
  return <ShapesLayer shapes={[...guide, ...(tool.marks?.(context) ?? []), ...(handles ?? [])]} />;
}

type ViewportProps = Omit<ComponentProps<typeof Viewport>, 'camera' | 'input'>;

/** Sends the pointer to an editor's tool, and draws that tool over the layers that it is given. */
export function EditorCanvas<Doc, State extends object, Context>({
  editor,
  cursor,
  children,
  ...rest
}: EditorProps<Doc, State, Context> & ViewportProps): ReactNode {
  const { runner } = editor;
  const hoverCursor = useStore(runner.pointer, (pointer) => pointer.cursor);
  useEffect(() => () => runner.cancel(), [runner]);
  return (
    <Viewport camera={editor.camera} input={runner} cursor={hoverCursor ?? cursor} {...rest}>
      {children}
      <ToolLayer editor={editor} />
    </Viewport>
  );
}

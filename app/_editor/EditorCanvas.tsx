import { type ComponentProps, type ReactNode, useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { ShapesLayer } from '@/app/_canvas/ShapesLayer';
import { Viewport } from '@/app/_canvas/Viewport';
import type { Editor } from './editor';
import { HandleKeys } from './handle-keys';
import { drawFocus, drawHandle, drawNameOf, visibleOf } from './handles';

interface EditorProps<Doc, State extends object, Context> {
  editor: Editor<Doc, State, Context>;
}

/** Draws the guide of the gesture, the marks of the tool, and the handles of the selection. */
function ToolLayer<Doc, State extends object, Context>({ editor }: EditorProps<Doc, State, Context>): ReactNode {
  useStore(editor.store);
  const { runner, tool } = editor;
  const guide = useStore(runner.pointer, (pointer) => pointer.guide);
  const focus = useStore(runner.pointer, (pointer) => pointer.focus);
  // Under a tool that draws nothing, such as a brush, this layer rests during strokes and zooms.
  const draws = Boolean(tool.marks ?? tool.handles);
  useStore(editor.edits.store, (state) => draws && state);
  useStore(editor.camera.store, ({ scale }) => draws && scale);
  if (!draws) return <ShapesLayer shapes={guide} />;
  const context = editor.contextOf(runner.previewed);
  const { pixel } = editor;
  const handles = visibleOf(editor.handles);
  const focused = handles[focus ?? -1];
  const shapes = [
    ...(tool.marks?.(context) ?? []),
    ...handles.flatMap(({ at, look }) => drawHandle(at, look, pixel)),
    ...(focused && !runner.isRunning ? [...drawFocus(focused.at, pixel), ...drawNameOf(focused, pixel)] : []),
    ...guide,
  ];
  return <ShapesLayer shapes={shapes} />;
}

type ViewportProps = Omit<ComponentProps<typeof Viewport>, 'camera' | 'input' | 'onBlur'>;

/** Sends the pointer to an editor's tool, and draws that tool over the layers that it is given. */
export function EditorCanvas<Doc, State extends object, Context>({
  editor,
  cursor,
  children,
  onKeyDown,
  onKeyUp,
  ...rest
}: EditorProps<Doc, State, Context> & ViewportProps): ReactNode {
  const { runner } = editor;
  const hoverCursor = useStore(runner.pointer, (pointer) => pointer.cursor);
  useEffect(() => () => runner.cancel(), [runner]);
  const keys = useMemo(() => new HandleKeys(editor), [editor]);
  return (
    <Viewport
      camera={editor.camera}
      input={runner}
      cursor={hoverCursor ?? cursor}
      onKeyDown={(event) => keys.onKeyDown(event) || onKeyDown?.(event)}
      onKeyUp={(event) => {
        keys.onKeyUp(event);
        onKeyUp?.(event);
      }}
      onBlur={() => keys.leave()}
      {...rest}
    >
      {children}
      <ToolLayer editor={editor} />
    </Viewport>
  );
}

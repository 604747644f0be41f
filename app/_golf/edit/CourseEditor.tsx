import { useRouter } from 'next/navigation';
import { type ReactNode, useLayoutEffect } from 'react';
import { useStore } from 'zustand';
import { VIEW_GESTURES } from '@/app/_canvas/zoom-commands';
import { MoreTools, ToolRail } from '@/app/_editor/ToolRail';
import { useDroppedPicture } from '@/app/_editor/use-dropped-picture';
import { useHistoryCommands } from '@/app/_shell/work-commands';
import type { Workspace } from '@/app/_store/workspace';
import { usualPaper } from '@/app/_ui/printer-settings';
import { ScreenLayout } from '@/app/_ui/ScreenLayout';
import { useCommands } from '@/app/_ui/use-commands';
import { cached } from '@/lib/core/cache';
import { type Course, teesAndCupOf } from '@/lib/golf/course/course';
import { useClipboard } from './clipboard';
import { editorCommands, softenCommand } from './commands';
import { EditorContext, useEditor, useEditorState } from './context';
import { receivePicture } from './dropped-pictures';
import { GolfEditor } from './editor';
import { MapCanvas } from './MapCanvas';
import { SidePanel } from './panels/SidePanel';
import { StatusStrip } from './StatusStrip';
import { hasSelection } from './state';
import { ToolOptions } from './ToolOptions';
import { MAIN_TOOLS, MORE_TOOLS } from './tools';

const editorOf = cached((workspace: Workspace<Course>) => {
  const editor = new GolfEditor(workspace);
  if (editor.sheet.holes.every((hole) => teesAndCupOf(hole).length === 0)) editor.set({ tool: 'fairway' });
  return editor;
});

const KEYBOARD_GESTURES = [
  ['Move over the map', 'Arrows'],
  ['Use the tool', 'Enter'],
  ['Drag', 'Shift+arrows'],
  ['Reach a handle, and move it', 'Tab, arrows'],
] as const;

/** This stands apart from the rest of the screen, because it renders again after every edit. */
function Commands(): ReactNode {
  const editor = useEditor();
  const history = useHistoryCommands(editor.workspace);
  useStore(editor.store, hasSelection);
  useEditorState('held');
  useCommands({ ...editorCommands(editor, useRouter()), History: history }, [...VIEW_GESTURES, ...KEYBOARD_GESTURES]);
  return <StatusStrip history={history} />;
}

export default function CourseEditor({ workspace }: { workspace: Workspace<Course> }): ReactNode {
  const editor = editorOf(workspace);
  // The Print screen may have chosen another paper since the editor was last open.
  useLayoutEffect(() => editor.set({ paper: usualPaper() }), [editor]);
  useClipboard(editor);
  useDroppedPicture((file) => receivePicture(editor, file));
  const rail = (
    <>
      <ToolRail editor={editor} groups={[MAIN_TOOLS]} />
      <MoreTools editor={editor} groups={MORE_TOOLS} commands={[softenCommand(editor)]} />
    </>
  );
  return (
    <EditorContext value={editor}>
      <ScreenLayout rail={rail} side={<SidePanel />}>
        <ToolOptions />
        <MapCanvas />
        <Commands />
      </ScreenLayout>
    </EditorContext>
  );
}

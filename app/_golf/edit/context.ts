import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import { useWork } from '@/app/_store/use-work';
import type { Bound } from '@/app/_ui/fields';
import type { Course, Sheet } from '@/lib/golf/course/course';
import { type GolfEditor, sheetIn } from './editor';
import type { GolfState } from './state';

export const EditorContext = createContext<GolfEditor | null>(null);

export const useEditor = (): GolfEditor => useContext(EditorContext) as GolfEditor;

export const useEditorState = <Name extends keyof GolfState>(name: Name): GolfState[Name] =>
  useStore(useEditor().store, (state) => state[name]);

/** Gives the props of the control for one field of the editor's state. */
export function useEditorField<Name extends keyof GolfState>(name: Name): Bound<GolfState[Name]> {
  const editor = useEditor();
  return { value: useEditorState(name), onChange: (value) => editor.set({ [name]: value }) };
}

/** Returns the course as of the last finished edit, so that panels stay out of a stroke's way. */
export const useCourse = (): Course => useWork(useEditor().workspace);

export const useSheet = (): Sheet => sheetIn(useCourse(), { sheetIndex: useEditorState('sheetIndex') });

import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import { useDesign } from '@/app/_store/use-design';
import type { Course, Sheet } from '@/lib/golf/course/course';
import { type Editor, sheetIn } from './editor';
import type { Settings } from './settings';

export const EditorContext = createContext<Editor | null>(null);

export const useEditor = (): Editor => useContext(EditorContext) as Editor;

export const useSetting = <Name extends keyof Settings>(name: Name): Settings[Name] =>
  useStore(useEditor().settings, (settings) => settings[name]);

/** The course as of the last finished edit, so that panels stay out of a stroke's way. */
export const useCourse = (): Course => useDesign(useEditor().workspace);

export const useSheet = (): Sheet => sheetIn(useCourse(), { sheetIndex: useSetting('sheetIndex') });

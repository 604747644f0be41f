import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { LaidOut } from '../use-laid-out';
import type { DartsEditor } from './editor';
import type { DartsState } from './state';

export const EditorContext = createContext<DartsEditor | null>(null);

export const useEditor = (): DartsEditor => useContext(EditorContext) as DartsEditor;

export const LaidOutContext = createContext<LaidOut>({ current: null, latest: null });

export const useLaidOutBoard = (): LaidOut => useContext(LaidOutContext);

export const useEditorState = <Key extends keyof DartsState>(key: Key): DartsState[Key] =>
  useStore(useEditor().store, (state) => state[key]);

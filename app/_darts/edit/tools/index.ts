import type { DartsEditor, ToolId } from '../editor';
import { DRAWING_TOOLS } from './draw';
import { POINTS } from './points';
import { SELECT } from './select';
import type { Tool, ToolContext } from './tool';

export const TOOL_GROUPS: readonly (readonly Tool[])[] = [[SELECT, POINTS], DRAWING_TOOLS];

export const toolOf = (id: ToolId): Tool => TOOL_GROUPS.flat().find((tool) => tool.id === id) as Tool;

export const contextOf = ({ board, state, camera }: DartsEditor): ToolContext => ({
  board,
  state,
  pixel: 1 / camera.store.getState().scale,
});

import type { ToolId } from '../state';
import { DRAWING_TOOLS } from './draw';
import { POINTS } from './points';
import { SELECT } from './select';
import type { DartsTool } from './tool';

export const TOOL_GROUPS: readonly (readonly DartsTool[])[] = [[SELECT, POINTS], DRAWING_TOOLS];

export const TOOLS = Object.fromEntries(TOOL_GROUPS.flat().map((tool) => [tool.id, tool])) as Record<ToolId, DartsTool>;

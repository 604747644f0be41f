import type { ToolId } from '../state';
import { decorate } from './decorate';
import { fairway } from './fairway';
import { hill } from './hill';
import { pages } from './pages';
import { brush, eraser, eyedropper, fill, outline, stamp, straightLine, wedge } from './painting';
import { picture } from './picture';
import { area, cup, tee, zone } from './pieces';
import { ruler } from './ruler';
import { pan, select } from './select';
import type { GolfTool } from './tool';

export const MAIN_TOOLS: readonly GolfTool[] = [select, fairway, outline, brush, stamp, hill, decorate, pages];

export const MORE_TOOLS: readonly (readonly GolfTool[])[] = [
  [eraser, fill, straightLine, wedge, eyedropper],
  [tee, cup, area, zone],
  [pan, ruler, picture],
];

export const ALL_TOOLS = [...MAIN_TOOLS, ...MORE_TOOLS.flat()];

export const TOOLS = Object.fromEntries(ALL_TOOLS.map((tool) => [tool.id, tool])) as Record<ToolId, GolfTool>;

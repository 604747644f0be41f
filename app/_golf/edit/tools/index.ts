import type { ToolId } from '../state';
import { decorate } from './decorate';
import { fairway } from './fairway';
import { hill } from './hill';
import { pages } from './pages';
import { brush, eraser, eyedropper, fill, stamp, straightLine, wedge } from './painting';
import { picture } from './picture';
import { area, cup, tee, zone } from './pieces';
import { ruler } from './ruler';
import { pan, select } from './select';
import type { GolfTool } from './tool';

export const TOOL_GROUPS: readonly (readonly GolfTool[])[] = [
  [select, pan],
  [fairway, brush, wedge, straightLine, fill, stamp, hill, eraser, eyedropper],
  [tee, cup, area, zone],
  [pages, decorate, ruler, picture],
];

export const TOOLS = Object.fromEntries(TOOL_GROUPS.flat().map((tool) => [tool.id, tool])) as Record<ToolId, GolfTool>;

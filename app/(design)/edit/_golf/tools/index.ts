import { Image } from 'lucide-react';
import type { ToolId } from '../settings';
import { fairway } from './fairway';
import { hill } from './hill';
import { brush, eraser, eyedropper, fill, stamp, straightLine, wedge } from './painting';
import { area, cup, tee, zone } from './pieces';
import { ruler } from './ruler';
import { pan, select } from './select';
import type { Tool } from './tool';

/** The picture is no part of the course, so the canvas moves it without a gesture. */
const picture: Tool = {
  id: 'picture',
  label: 'Trace a picture',
  icon: Image,
  hint: 'Drag to move the picture. It is never printed.',
  options: ['picture'],
  hover: () => [],
};

export const TOOL_GROUPS: readonly (readonly Tool[])[] = [
  [select, pan],
  [fairway, brush, wedge, straightLine, fill, stamp, hill, eraser, eyedropper],
  [tee, cup, area, zone],
  [ruler, picture],
];

export const TOOLS = Object.fromEntries(TOOL_GROUPS.flat().map((tool) => [tool.id, tool])) as Record<ToolId, Tool>;

import { Image } from 'lucide-react';
import { minus, plus } from '@/lib/core/geometry/plane';
import type { GolfTool } from './tool';

export const picture: GolfTool = {
  id: 'picture',
  label: 'Trace a picture',
  icon: Image,
  hint: 'Drag to move the picture. It is never printed: Decorate adds ones that are.',
  options: ['picture'],
  keepsAreas: true,
  begin: ({ sheet }, start) => ({
    drag(at) {
      const { tracing } = sheet;
      if (!tracing) return { remark: 'Choose a picture to trace first.' };
      return at.x === start.x && at.y === start.y
        ? {}
        : { document: { ...sheet, tracing: { ...tracing, ...plus(tracing, minus(at, start)) } } };
    },
  }),
  hover: () => [],
};

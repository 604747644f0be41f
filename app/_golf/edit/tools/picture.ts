import { Image } from 'lucide-react';
import { minus, plus } from '@/lib/core/geometry/plane';
import type { Tool } from './tool';

export const picture: Tool = {
  id: 'picture',
  label: 'Trace a picture',
  icon: Image,
  hint: 'Drag to move the picture. It is never printed: Decorate adds ones that are.',
  options: ['picture'],
  keepsAreas: true,
  begin:
    ({ sheet }, start) =>
    (at) => {
      const { tracing } = sheet;
      if (!tracing) return { remark: 'Choose a picture to trace first.' };
      return at.x === start.x && at.y === start.y
        ? {}
        : { sheet: { ...sheet, tracing: { ...tracing, ...plus(tracing, minus(at, start)) } } };
    },
  hover: () => [],
};

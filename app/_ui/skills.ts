import { SKILLS } from '@/lib/darts/throwing';
import type { Choice } from './fields';

export const SKILL_CHOICES = SKILLS.map(
  ({ name, scatterMm }): Choice<number> => [scatterMm, `${name} (±${scatterMm} mm)`],
);

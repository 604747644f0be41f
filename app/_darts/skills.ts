import type { Choice } from '@/app/_ui/fields';
import { SKILLS } from '@/lib/darts/rules/throwing';

export const SKILL_CHOICES = SKILLS.map(
  ({ name, scatterMm }): Choice<number> => [scatterMm, `${name} (±${scatterMm} mm)`],
);

'use client';
import type { ReactNode } from 'react';
import { GuideView } from '@/app/_ui/GuideView';
import { inEnglish } from '@/lib/core/language/catalog';
import { dartsGuide } from '@/lib/darts/teaching/guide';
import { MAP_PALETTES } from '@/lib/golf/drawing/palette';
import { RULEBOOK } from '@/lib/golf/rules/rulebook';
import { EVERY_FEATURE } from '@/lib/golf/teaching/context';
import { golfGuide } from '@/lib/golf/teaching/guide';

// These are drawn in the browser, because as data from the server every picture would travel twice.
export const GolfGuide = (): ReactNode => (
  <GuideView
    guide={golfGuide(
      { rules: RULEBOOK, features: EVERY_FEATURE, say: inEnglish, palette: MAP_PALETTES.color },
      'stroke',
    )}
  />
);

export const DartsGuide = (): ReactNode => <GuideView guide={dartsGuide(inEnglish, 'color')} />;

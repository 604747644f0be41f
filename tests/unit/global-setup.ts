import { buildFallbackFonts } from '../../scripts/support/fallback-fonts.js';
import { buildKernel } from '../../scripts/support/kernel.js';

export async function setup(): Promise<void> {
  await buildKernel();
  await buildFallbackFonts();
}

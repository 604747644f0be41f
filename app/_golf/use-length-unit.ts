import type { Choice } from '@/app/_ui/fields';
import { printerSettings, usePrinterSetting } from '@/app/_ui/printer-settings';
import { capitalize } from '@/lib/core/words';
import { LENGTH_UNITS, type LengthUnit, unitForLocale } from '@/lib/golf/course/lengths';

export const UNIT_CHOICES = LENGTH_UNITS.map((unit): Choice<LengthUnit> => [unit, capitalize(unit)]);

const usualUnit = (): LengthUnit =>
  LENGTH_UNITS.find((unit) => unit === printerSettings().get('units')) ?? unitForLocale(navigator.language);

/** The choice lasts, so that a card that is typed in yards is also printed in them. */
export const useLengthUnit = (): [LengthUnit, (unit: LengthUnit) => void] => usePrinterSetting('units', usualUnit);

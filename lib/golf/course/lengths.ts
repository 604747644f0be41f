/** A hole's real length is kept in meters, and shown in the unit that golfers use where it is read. */
import { regionOf } from '../../core/language/codes';
import { toHundredths } from '../../core/numbers';

export const LENGTH_UNITS = ['meters', 'yards'] as const;
export type LengthUnit = (typeof LENGTH_UNITS)[number];

const METERS_IN: Record<LengthUnit, number> = { meters: 1, yards: 0.9144 };

/** The longest real holes measure about half as many meters. */
export const LONGEST_REAL_HOLE = 2000;

/** A card shows whole numbers. */
export const inUnit = (meters: number, unit: LengthUnit): number => Math.round(meters / METERS_IN[unit]);

/** Hundredths are fine enough to give back the yards that were typed. */
export const toMeters = (length: number, unit: LengthUnit): number => toHundredths(length * METERS_IN[unit]);

/** Golf goes by yards in these regions, even in those that are otherwise metric. */
const YARD_REGIONS = new Set(['US', 'GB', 'IE', 'CA', 'MX', 'PR', 'JP', 'CN', 'TW', 'HK', 'TH', 'PH', 'IN']);

export const unitForLocale = (locale: string | null | undefined): LengthUnit =>
  YARD_REGIONS.has(regionOf(locale)) ? 'yards' : 'meters';

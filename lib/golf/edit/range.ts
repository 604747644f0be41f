import { contains } from '../../core/hex/grid';
import type { Hex } from '../../core/hex/hex';
import { updateAt, withFields } from '../../core/lists';
import { EMPTY_RANGE, type Sheet, type Zone } from '../course/course';
import { reassignAreas } from './paint';

function withZones(sheet: Sheet, change: (zones: readonly Zone[]) => readonly Zone[]): Sheet {
  const range = sheet.range ?? EMPTY_RANGE;
  return withFields(sheet, { range: withFields(range, { zones: change(range.zones) }) });
}

export const addZone = (sheet: Sheet): Sheet =>
  withZones(sheet, (zones) => [...zones, { points: Math.min(zones.length + 1, 10), hexes: [], extras: {} }]);

export const removeZone = (sheet: Sheet, index: number): Sheet =>
  withZones(sheet, (zones) => zones.toSpliced(index, 1));

export const setZonePoints = (sheet: Sheet, index: number, points: number): Sheet =>
  withZones(sheet, (zones) => updateAt(zones, index, (zone) => withFields(zone, { points })));

/** Gives hexes to one zone and takes them from all others. With null, it takes them from all. */
export function paintZone(sheet: Sheet, hexes: Iterable<Hex>, index: number | null): Sheet {
  const painted = new Set([...hexes].filter((hex) => contains(sheet, hex)));
  return withZones(sheet, (zones) => {
    const changed = zones.map((zone, each) => {
      const next =
        each === index ? [...new Set([...zone.hexes, ...painted])] : zone.hexes.filter((hex) => !painted.has(hex));
      return next.length === zone.hexes.length ? zone : { ...zone, hexes: next };
    });
    return changed.every((zone, each) => zone === zones[each]) ? zones : changed;
  });
}

export const removeRange = (sheet: Sheet): Sheet => ({
  ...reassignAreas(sheet, (area) => (area === 'range' ? null : area)),
  range: null,
});

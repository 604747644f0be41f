/** These steps lead from each version of the board file to the next. They run before a file's shape is checked. */
import type { Fields, Migration } from '../../core/file/format';
import { KEPT_ASIDE, SHARED_APPEARANCE, setAside, settingAsideFaults } from '../../core/file/set-aside';
import { isRecord } from '../../core/objects';

/** The first release knew only rings, and kept whatever a file had in `areas`. */
function hasOtherAreas({ rings, areas }: Fields): boolean {
  const items = [areas ?? []].flat();
  const isArea = (item: unknown): boolean => isRecord(item) && ('outline' in item || 'score' in item);
  return Boolean(rings) && items.length > 0 && !items.some(isArea);
}

const withoutFaultyAppearance = settingAsideFaults([
  ...SHARED_APPEARANCE,
  'artwork',
  'rings.*.colors',
  'areas.*.color',
]);

const toVersion2: Migration = ({ ...board }, diagnostics, readNext) => {
  if (hasOtherAreas(board)) {
    diagnostics.warn(['areas'], `Nothing here has a score or an outline. ${KEPT_ASIDE}`);
    setAside(board, 'areas');
  }
  return withoutFaultyAppearance(board, diagnostics, readNext);
};

export const BOARD_MIGRATIONS = [toVersion2];

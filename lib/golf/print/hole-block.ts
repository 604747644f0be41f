import { type Block, blockAround, growBlock, wholeGrid } from '../../core/hex/grid';
import { anchorsOf, hasShortGrass, type Owner, type Sheet } from '../course/course';
import { hexesOfOwner } from '../edit/picking';
import { fastestWind } from '../rules/wind';

/** As far as any wind can carry a ball. */
const MARGIN = fastestWind('full');

/** The part of a sheet on which a hole or the range is played: its short grass, with room around it. */
export function blockOf(sheet: Sheet, owner: Owner): Block {
  const landmarks = anchorsOf(sheet, owner);
  const grass = [...hexesOfOwner(sheet, owner)].filter((hex) => hasShortGrass(sheet, hex));
  return landmarks.length + grass.length === 0
    ? wholeGrid(sheet)
    : growBlock(blockAround([...landmarks, ...grass]), MARGIN, sheet);
}

import { CircleDot, Flag, SquareDashed, Target } from 'lucide-react';
import type { Pointer } from '@/app/_canvas/pointer-input';
import { inBox, minus, plus } from '@/lib/core/geometry/plane';
import { contains } from '@/lib/core/hex/grid';
import type { Hex } from '@/lib/core/hex/hex';
import { hexUnder } from '@/lib/core/hex/positions';
import { type Owner, type Sheet, teesOf } from '@/lib/golf/course/course';
import { layOutMap } from '@/lib/golf/drawing/map-layout';
import { addHole, placeCup, roomForHoles, setTees, toggleTee, updateHole } from '@/lib/golf/edit/holes';
import { paintArea } from '@/lib/golf/edit/paint';
import { addZone, paintZone } from '@/lib/golf/edit/range';
import { brushOutline, stroke } from './stroke';
import { always, type GolfContext, type GolfEffect, type GolfGesture, type GolfTool } from './tool';

/** Follows the pointer for as long as it stays on the sheet. */
function carry(sheet: Sheet, owner: Owner, put: (hex: Hex) => Sheet, offset = { x: 0, y: 0 }): GolfGesture {
  let effect: GolfEffect = {};
  return {
    drag(at) {
      const hex = hexUnder(plus(at, offset));
      if (contains(sheet, hex)) effect = { document: put(hex), state: { owner } };
      return effect;
    },
  };
}

const teeOwnerAt = (sheet: Sheet, hex: Hex): Owner | undefined =>
  [...sheet.holes.keys(), 'range' as const].find((owner) => teesOf(sheet, owner).includes(hex));

const carryTee = (sheet: Sheet, owner: Owner, from: Hex): GolfGesture =>
  carry(sheet, owner, (to) =>
    setTees(
      sheet,
      owner,
      teesOf(sheet, owner).map((tee) => (tee === from ? to : tee)),
    ),
  );

/** Drags the tee, cup or hole marker under the pointer. Returns null if there is none. */
export function dragPiece(sheet: Sheet, start: Pointer): GolfGesture | null {
  const hex = hexUnder(start);
  const teeOwner = teeOwnerAt(sheet, hex);
  if (teeOwner !== undefined) return carryTee(sheet, teeOwner, hex);
  const cupOwner = sheet.holes.findIndex((hole) => hole.cup === hex);
  if (cupOwner >= 0) return carry(sheet, cupOwner, (to) => placeCup(sheet, cupOwner, to));
  for (const [index, { center, box }] of layOutMap(sheet).markers) {
    if (!inBox(box, start)) continue;
    // A marker that is only clicked stays automatic.
    return carry(
      sheet,
      index,
      (to) => (to === hexUnder(center) ? sheet : updateHole(sheet, index, { marker: to })),
      minus(center, start),
    );
  }
  return null;
}

/** Runs a gesture for the current hole, which is made first if the sheet has none. */
function forOwner(
  { course, sheet, state }: GolfContext,
  gesture: (sheet: Sheet, owner: Owner) => GolfGesture,
): GolfGesture {
  if (state.owner === 'range' || sheet.holes.length > 0) return gesture(sheet, state.owner);
  return roomForHoles(course, state.sheetIndex) > 0
    ? gesture(addHole(sheet), 0)
    : always({ remark: 'The course has no room for another hole.' });
}

export const tee: GolfTool = {
  id: 'tee',
  label: 'Tee',
  key: 't',
  icon: CircleDot,
  hint: 'Click to add a tee, click it again to remove it, or drag it.',
  options: ['owner'],
  begin: (context, start) =>
    forOwner(context, (sheet, owner) => {
      const from = hexUnder(start);
      const existing = teesOf(sheet, owner).includes(from) ? owner : teeOwnerAt(sheet, from);
      if (existing === undefined)
        return carry(sheet, owner, (to) => setTees(sheet, owner, [...teesOf(sheet, owner), to]));
      const carrying = carryTee(sheet, existing, from);
      let hasMoved = false;
      return {
        drag(at) {
          hasMoved ||= hexUnder(at) !== from;
          return hasMoved ? carrying.drag(at, start) : { document: toggleTee(sheet, owner, from) };
        },
      };
    }),
};

export const cup: GolfTool = {
  id: 'cup',
  label: 'Cup',
  key: 'c',
  icon: Flag,
  hint: 'Click on the green, or drag a cup.',
  options: ['owner'],
  begin: (context, start) =>
    forOwner(context, (sheet, current) => {
      const pressed = sheet.holes.findIndex((hole) => hole.cup === hexUnder(start));
      const owner = pressed >= 0 ? pressed : current;
      if (owner === 'range') return always({ remark: 'The driving range has no cup. Choose a hole first.' });
      return carry(sheet, owner, (to) => placeCup(sheet, owner, to));
    }),
};

export const area: GolfTool = {
  id: 'area',
  label: 'Hole area',
  key: 'a',
  icon: SquareDashed,
  hint: 'Paint whose ground it is. Another hole’s fairway plays as rough.',
  options: ['owner', 'size', 'removing'],
  keepsAreas: true,
  begin: (context, start) =>
    forOwner(context, (sheet, owner) =>
      stroke({ ...context, sheet }, start, (each, hexes) => {
        const painted = paintArea(each, hexes, context.state.removing ? null : owner);
        return painted === each ? each : { ...painted, paintedAreas: true };
      }),
    ),
  hover: brushOutline,
};

export const zone: GolfTool = {
  id: 'zone',
  label: 'Range zone',
  key: 'z',
  icon: Target,
  hint: 'Paint a zone to aim at on the driving range.',
  options: ['zone', 'size', 'removing'],
  begin(context, start) {
    const { sheet, state } = context;
    const zones = sheet.range?.zones.length ?? 0;
    if (state.removing)
      return zones === 0 ? always({}) : stroke(context, start, (each, hexes) => paintZone(each, hexes, null));
    const zoneIndex = Math.min(state.zoneIndex, zones);
    const paint = stroke({ ...context, sheet: zoneIndex < zones ? sheet : addZone(sheet) }, start, (each, hexes) =>
      paintZone(each, hexes, zoneIndex),
    );
    return { drag: (at) => ({ ...paint.drag(at, start), state: { owner: 'range', zoneIndex } }) };
  },
  hover: brushOutline,
};

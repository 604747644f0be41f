import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hexesIn } from '../../../../lib/core/hex/grid';
import { lift, moveFloating, setDown } from '../../../../lib/golf/edit/floating';
import { cutHexes, floatAside, floatClip } from '../../../../lib/golf/edit/pasting';
import { anyCourse, hex, holds } from '../../support';
import { fieldsOf, hexes, sheetWith } from './sheet-fields';

const TWO_HOLES = sheetWith({
  terrain: ['fg......', '........', 'f.g.....'],
  holes: [
    { name: 'One', par: 3, tees: ['A1'], cup: 'B1' },
    { name: 'Two', par: 4, tees: ['A3'], cup: 'C3' },
  ],
});

function cutAndPaste(sheet, picked, from, to) {
  const floating = floatClip({ sheet, hexes: picked }, cutHexes(sheet, picked), 18);
  return setDown(moveFloating(floating, from, to));
}

test('a cut and a paste move tees, cups and zones as a drag does, and keep the holes in order', () => {
  const piecesOf = ({ holes, range }) => ({ holes, range });
  holds(
    fc.property(anyCourse(), fc.nat(40), fc.nat(40), ({ sheets: [sheet] }, first, length) => {
      const picked = new Set([hex('A1'), ...hexesIn(sheet).slice(first, first + length)]);
      const [from, to] = [hex('A1'), hex('B2')];
      const dragged = setDown(moveFloating(lift(sheet, picked), from, to));
      const pasted = cutAndPaste(sheet, picked, from, to);
      expect(piecesOf(pasted)).toEqual(piecesOf(dragged));
      expect(fieldsOf(pasted).terrain).toEqual(fieldsOf(dragged).terrain);
    }),
  );
});

test('a cut green takes its cup along', () => {
  expect(cutHexes(TWO_HOLES, hexes('C3')).holes[1].cup).toBeNull();
  expect(fieldsOf(cutAndPaste(TWO_HOLES, hexes('C3'), hex('C3'), hex('G3'))).holes[1].cup).toBe('G3');
});

test('a copy with no pointer to follow lands beside its original, and the next beside neither', () => {
  const paste = (onto) => setDown(floatAside(floatClip({ sheet: TWO_HOLES, hexes: hexes('A1 B1') }, onto, 18)));
  const { holes } = fieldsOf(paste(paste(TWO_HOLES)));
  expect(holes.map(({ name }) => name)).toEqual(['One', 'Two', 'One', 'One']);
  expect(new Set(holes.map(({ cup }) => cup)).size).toBe(4);
});

test('a cut with no pointer to follow goes back in place', () => {
  const picked = hexes('A1 B1');
  expect(setDown(floatAside(floatClip({ sheet: TWO_HOLES, hexes: picked }, cutHexes(TWO_HOLES, picked), 18)))).toEqual(
    TWO_HOLES,
  );
});

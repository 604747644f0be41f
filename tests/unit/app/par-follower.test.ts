import { expect, test, vi } from 'vitest';
import { figuresOf, neighborNews } from '../../../app/_golf/edit/figures/drag-figures';
import { ParFollower } from '../../../app/_golf/edit/figures/par-follower';
import { Workspace } from '../../../app/_store/workspace';
import { hexesIn } from '../../../lib/core/hex/grid';
import { centerOf } from '../../../lib/core/hex/positions';
import { meanScoreOf } from '../../../lib/golf/analysis/hole-analysis';
import { blankSheet, courseOf } from '../../../lib/golf/course/course';
import { holesOf } from '../../../lib/golf/course/holes-of-course';
import { addHole, removeHole, reorderHole, setTees, updateHole } from '../../../lib/golf/edit/holes';
import { layHole } from '../../../lib/golf/edit/lay-hole';
import { paintTerrain, updateSheet } from '../../../lib/golf/edit/paint';
import { hex } from '../support';

const meanOf = async (hole) => meanScoreOf(hole);

const drawn = (sheet, ...names) =>
  layHole(
    addHole(sheet),
    sheet.holes.length,
    names.map((name) => centerOf(hex(name))),
  );

/** Both holes play as par 3s, but the second is called a par 5. */
const SHEET = updateHole(
  updateHole(drawn(drawn(blankSheet({ cols: 20, rows: 36 }), 'D14', 'D4'), 'P14', 'P4'), 0, { par: 3 }),
  1,
  { par: 5 },
);

const backTee = (index) => (sheet) => setTees(sheet, index, [hex(index === 0 ? 'D24' : 'P26')]);

function following(sheet = SHEET, isBusy = () => false, solve = meanOf) {
  const workspace = new Workspace('id', courseOf('Test', [sheet]), 'saved');
  new ParFollower(workspace, solve, isBusy);
  const pars = () => workspace.work.sheets[0].holes.map(({ par }) => par);
  const edit = async (...changes) => {
    for (const change of changes) workspace.edit('Edit', (course) => updateSheet(course, 0, change));
    await new Promise(setImmediate);
    return pars();
  };
  return { workspace, pars, edit };
}

test('a par follows its hole within the same undo step', async () => {
  const { workspace, pars, edit } = following();
  expect(await edit(backTee(0))).toEqual([5, 5]);
  workspace.undo();
  expect(workspace.work.sheets).toEqual([SHEET]);
  workspace.redo();
  expect(pars()).toEqual([5, 5]);
});

test('a par that was typed, or that differed from the solver’s before, stays', async () => {
  const { edit } = following(updateHole(SHEET, 0, { fixedPar: true }));
  await edit(backTee(0));
  expect(await edit(backTee(1))).toEqual([3, 5]);
});

test('a par follows edits that come faster than the solver', async () => {
  const sanded = (sheet) => paintTerrain(sheet, [hex('J30')], 'sand');
  expect(await following().edit(backTee(0), sanded)).toEqual([5, 5]);
});

test('edits do not pile up behind a slow solver', async () => {
  const slowly = vi.fn(() => new Promise(() => undefined));
  const { edit } = following(SHEET, () => false, slowly);
  for (const name of ['J28', 'J30', 'J32']) await edit((sheet) => paintTerrain(sheet, [hex(name)], 'sand'));
  expect(slowly).toHaveBeenCalledOnce();
});

test('pars follow when one edit moves several holes, or removes another', async () => {
  const both = (sheet) => backTee(1)(backTee(0)(sheet));
  expect(await following(updateHole(SHEET, 1, { par: 3 })).edit(both)).toEqual([5, 5]);
  expect(await following().edit((sheet) => removeHole(backTee(0)(sheet), 1))).toEqual([5]);
});

test('a new hole gets its par', async () => {
  expect(await following().edit((sheet) => drawn(sheet, 'J34', 'J24'))).toEqual([3, 5, 3]);
});

test('holes that change places keep their pars', async () => {
  expect(await following().edit((sheet) => reorderHole(sheet, 0, 1))).toEqual([5, 3]);
  expect(await following().edit((sheet) => removeHole(sheet, 0))).toEqual([5]);
});

test('a par waits for the end of a gesture, which it would cancel', async () => {
  let isBusy = true;
  const { edit, pars } = following(SHEET, () => isBusy);
  expect(await edit(backTee(0))).toEqual([3, 5]);
  isBusy = false;
  await vi.waitFor(() => expect(pars()).toEqual([5, 5]), 10_000);
});

test('a drag’s tag gives the par that will follow, and names the neighbor that it changes', async () => {
  const before = courseOf('Test', [SHEET]);
  const figuresAfter = (change, index) =>
    figuresOf({ before: holesOf(before)[index], after: holesOf(updateSheet(before, 0, change))[index] }, meanOf);
  expect(await figuresAfter(backTee(0), 0)).toMatch(/^averages [45]\.\d\d · par 5$/);
  expect(await figuresAfter((sheet) => sheet, 1)).toMatch(/par 5, but plays as a 3$/);
  const flooded = updateSheet(before, 0, (sheet) =>
    paintTerrain(sheet, hexesIn({ col: 12, row: 6, cols: 8, rows: 6 }), 'water'),
  );
  const news = [];
  for await (const each of neighborNews(before, flooded, holesOf(flooded)[0], meanOf)) news.push(each);
  expect(news).toEqual([expect.stringMatching(/^Hole 2 gets harder: \d\.\d\d to \d\.\d\d$/)]);
});

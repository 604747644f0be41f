/** The store keeps the texts that earlier releases wrote, and compares them with today's. */
import { expect, test } from 'vitest';
import { unwrap } from '../../../lib/core/file/problem';
import { parseAnyFile } from '../../../lib/work/any-file';
import { continues, parseSavedGame, writeSavedGame } from '../../../lib/work/saved-game';
import { fixtureCourse, readProjectText } from '../support';
import { inABrowser, newProfile, newTab } from './browser';

inABrowser();

test('a file is not added again beside its copy of version 1', async () => {
  const tab = await newTab();
  const text = readProjectText('tests/fixtures/frozen/version-1-tips.course.json');
  await tab.saveRecord({ id: 'old', text, basedOn: 0 });
  const course = fixtureCourse('frozen/version-1-tips');
  expect((await tab.addFromFile(course)).id).toBe('old');
  expect((await tab.addFromFile({ ...course, author: 'Ann' })).id).not.toBe('old');
});

test.each(['golf-v1', 'golf-v2'])('the game %s is the same game when it is written again', (name) => {
  const old = readProjectText(`tests/fixtures/frozen/${name}.game.json`);
  const game = unwrap(parseSavedGame(old));
  const begun = writeSavedGame({ ...game, answers: game.answers.slice(0, 3) });
  expect([continues(writeSavedGame(game), old), continues(old, begun), continues(begun, old)]).toEqual([
    true,
    true,
    false,
  ]);
});

const POSE = { x: 1, y: 2, width: 3, turn: 0, opacity: 1 };

test.each([
  ['old', 'old'],
  ['bundled-duckling-dell', 'traced-bundled-duckling-dell'],
])('the one tracing picture of %s goes under the sheets of %s, from a store or a backup', async (id, tracedId) => {
  const text = id === 'old' && readProjectText('tests/fixtures/frozen/version-1.course.json');
  const picture = { type: 'image/png', pose: POSE, base64: 'AAAA' };
  const designs = [{ id, ...(text && { file: { savedAt: 1, text } }), versions: [], games: [], picture }];
  const fills = [
    (tab) =>
      tab.restoreBackup(
        unwrap(parseAnyFile(JSON.stringify({ format: 'hexlinks-backup', version: 1, designs }))).designs,
      ),
    async (tab) => {
      if (text) await tab.saveRecord({ id, text, basedOn: 0 });
      await tab.saveAttachment(id, 'picture', new Blob(['abc']));
      await tab.saveAttachment(id, 'picture-pose', POSE);
    },
  ];
  for (const fill of fills) {
    newProfile();
    const tab = await newTab();
    await fill(tab);
    const { work: design } = await tab.open(tracedId);
    for (const { tracing } of design.sheets) expect(tracing).toEqual({ picture: 'picture', ...POSE });
    expect([...(await tab.loadTracingPictures(tracedId)).keys()]).toEqual(['picture']);
    expect(await tab.loadAttachment(id, 'picture-pose')).toBeUndefined();
  }
});

test('a design opens although the store has lost one of its pictures', async () => {
  const tab = await newTab();
  const file = JSON.parse(readProjectText('tests/fixtures/frozen/version-2.course.json'));
  await tab.saveRecord({ id: 'a', text: JSON.stringify({ ...file, logo: 'hexlinks-image:4f-lost' }), basedOn: 0 });
  expect((await tab.open('a')).work.logo.width).toBe(1);
});

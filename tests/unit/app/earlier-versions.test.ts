/** The store keeps the texts that earlier releases wrote, and compares them with today's. */
import { expect, test } from 'vitest';
import { unwrap } from '../../../lib/core/file/problem';
import { continues, parseSavedGame, writeSavedGame } from '../../../lib/design/saved-game';
import { fixtureCourse, readProjectText } from '../support';
import { inABrowser, newTab } from './browser';

inABrowser();

test('a file is not added again beside its copy of version 1', async () => {
  const tab = await newTab();
  const text = readProjectText('tests/fixtures/frozen/version-1-tips.course.json');
  await tab.saveDesign({ id: 'old', text, basedOn: 0 });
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

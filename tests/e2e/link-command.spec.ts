import { hexlinks, jsonOf } from './support/cli';
import { expect, test } from './support/test';

const POND = 'tests/fixtures/pond-corner.course.json';

test('the link of the command line opens in the app, and stands for the file in other commands', async ({
  page,
  baseURL,
}) => {
  const link = hexlinks(`link ${POND} --address ${baseURL}`).stdout.trim();
  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'Pond Corner' })).toBeVisible();
  expect(jsonOf(`analyze ${link}`)).toEqual(jsonOf(`analyze ${POND}`));
  expect(hexlinks('link - --address golf.example.org', { input: link }).stdout).toBe(
    `${link.replace(baseURL, 'https://golf.example.org')}\n`,
  );
  expect(hexlinks(`check ${link.slice(0, -3)}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cut off'),
  });
  expect(hexlinks(`link ${POND} --address golf`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('needs its ending'),
  });
});

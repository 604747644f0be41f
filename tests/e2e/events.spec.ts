import { drawQrCode } from '../../lib/core/drawing/qr-code';
import { toSvg } from '../../lib/core/drawing/svg';
import { writeWork } from '../../lib/work/work';
import { eventOn, LANES, listed, TWO_ACES, WORSE, withCards } from '../unit/golf/events/support';
import { courseText } from '../unit/support';
import { readPdf } from '../unit/work/print/read-pdf';
import { DIALOG, expectAccessible } from './support/accessibility';
import { moreOptions } from './support/editor';
import {
  button,
  expect,
  HOME_HOST,
  linkOf,
  linkOn,
  openEvent,
  photoOfCode,
  playRound,
  scanCode,
  tab,
  test,
  verdicts,
} from './support/events';
import { Golfer, LINKS } from './support/golf';
import { choosePicture, downloaded, openFile, transfer } from './support/test';

/** Rounds on it are over quickly, however the dice fall. */
const QUICK = JSON.stringify({ ...JSON.parse(courseText(LINKS)), rules: { focus: 0, strokeLimit: 4, pickUpScore: 5 } });

const boardOn = (page) => page.locator('tbody tr');
const heldCards = (page) => page.getByTestId('held-card');
const windsOn = (page) =>
  page.getByRole('img', { name: /^Wind to the/ }).evaluateAll((all) => all.map((each) => each.ariaLabel));

test.describe('on plain HTTP, as on a home network', () => {
  test.use({ baseURL: `http://${HOME_HOST}:${process.env.HEXLINKS_TEST_PORT ?? 4317}` });

  test('a teacher invites two phones, takes their rounds by link and by photo, and keeps the event', async ({
    page,
    golfer,
    newPhone,
  }) => {
    test.slow();
    await golfer.open('quick.course.json', QUICK);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await button(page, 'Share a link').click();
    await button(page, 'New event').click();
    await page.getByLabel('Name', { exact: true }).fill('Class cup');
    await page.getByLabel('Winds').fill('monday ');
    await button(page, 'Make the link').click();
    await button(page, 'Copy').click();
    await expect(page.getByText('The link is copied.')).toBeVisible();
    const invitation = await scanCode(page);
    expect(invitation).toBe(await linkOn(page));
    await tab(page, 'Players').click();
    await choosePicture(
      page,
      'Open a list',
      'class.csv',
      'text/csv',
      'Nr;Vorname;Name\r\n1;Zoë;Roy\r\n;;\r\n2;Ben;Lee\r\n3;Ida;Berg\r\n',
    );
    await button(page, 'Add 3 players').click();

    const zoe = await newPhone();
    await zoe.goto(invitation);
    await button(zoe, 'Play').click();
    await expect(zoe.getByText('Give your name first.')).toBeVisible();
    await zoe.getByLabel('Your name').fill('zoe');
    await button(zoe, 'Play').click();
    await button(zoe, 'Tee off from G12').click();
    // The same link leads back into the round.
    await zoe.goto(invitation);
    await expect(zoe.getByText('Choose a club')).toBeVisible();
    expect(await windsOn(zoe)).toEqual(['Wind to the northeast', 'Wind to the southwest']);
    await expect(zoe.getByRole('button', { name: /caddie|Take back/ })).toHaveCount(0);
    await new Golfer(zoe).playUntil(button(zoe, 'Hand in the round'));
    await zoe.reload();
    await button(zoe, 'Hand in zoe’s round').click();
    const result = await linkOn(zoe);
    expect(result.length).toBeLessThan(400);

    const second = await page.context().newPage();
    await second.goto(result);
    await expect(verdicts(second)).toContainText('zoe’s round is counted, as Zoë Roy');
    await second.reload();
    await expect(verdicts(second)).toContainText('already counted');

    const ben = await newPhone();
    await ben.goto(invitation);
    await playRound(ben, 'Ben');
    await tab(page, 'Scores').click();
    await button(page, 'Scan codes').click();
    await choosePicture(page, 'Use a photo', 'photo.png', 'image/png', await photoOfCode(ben));
    await expect(verdicts(page)).toContainText('Ben’s round is counted, as Ben Lee');
    await ben.goto(result);
    await expect(ben.getByText('That is only on this device.')).toBeVisible();

    const { players } = JSON.parse(await downloaded(page, () => button(page, 'Save a file').click()));
    expect(players.map(({ name, round }) => [name, Boolean(round)])).toEqual([
      ['Zoë Roy', true],
      ['Ben Lee', true],
      ['Ida Berg', false],
    ]);
  });
});

test('the screens that set up an event are accessible', async ({ page }) => {
  await page.goto('/');
  await button(page, 'New event').click();
  await page.getByLabel('Name', { exact: true }).fill('Cup');
  await page.getByLabel('Course', { exact: true }).selectOption('bundled-duckling-dell');
  await expectAccessible(page, DIALOG);
  await button(page, 'Make the link').click();
  await expect(page.getByRole('heading', { name: 'Cup' })).toBeVisible();
  await expectAccessible(page);
  await tab(page, 'Players').click();
  await page.getByLabel('Names').fill('Al\nBo');
  await page.reload();
  await button(page, 'Add 2 players').click();
  await expectAccessible(page);
});

test('pasted links are counted, or said to be illegal, foreign, cut, counted already or a second round', async ({
  page,
  stranger,
}) => {
  const event = eventOn();
  await openEvent(page, event);
  await tab(page, 'Scores').click();
  const links = [
    linkOf(event, 'Al', WORSE),
    linkOf(event, 'Bo', TWO_ACES.replace('roll 4', 'roll 7')),
    linkOf({ ...event, key: 'other', name: 'Spring' }, 'Cy'),
    linkOf(event, 'Di').slice(0, -4),
    linkOf(event, 'Al', WORSE),
    linkOf(event, 'Al', TWO_ACES, 'again'),
  ];
  await expect(page.getByLabel('Result links')).toBeVisible();
  await transfer(page, 'paste', { text: links.map((link) => `[9:41] https://example.org${link}`).join('\n') });
  await expect(verdicts(page)).toHaveText([
    /Al’s round is counted: 4 strokes \(−2\)/,
    /Bo’s round breaks the rules.*On hole 1/,
    /for another event, “Spring”/,
    /cut off/,
    /already counted/,
    /kept until you decide what counts, as Al has another card/,
  ]);
  await expectAccessible(page);
  await page.reload();
  await expect(heldCards(page)).toHaveText([/4 strokes/, /2 strokes/]);
  await button(heldCards(page).last(), 'Count this one').click();
  await expect(page.getByLabel('Al, hole 1')).toHaveValue('1');
  await stranger.goto(links[0]);
  await expect(verdicts(stranger)).toContainText('an event that this browser does not have');

  await tab(page, 'Leaderboard').click();
  await button(page, 'Send the standings').click();
  // A mail filter has escaped the link on its way.
  await stranger.goto((await linkOn(page)).replace('#', '%23'));
  await expect(stranger.getByRole('heading', { name: 'Al wins.' })).toBeVisible();
  await expect(boardOn(stranger)).toHaveText([/^1Al\s*2−411$/]);
});

test('a camera reads one code after another', async ({ page }) => {
  const event = eventOn();
  await page.addInitScript(() => {
    window.view = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
    window.view.getContext('2d').fillRect(0, 0, 640, 480);
    navigator.mediaDevices.getUserMedia = async () => window.view.captureStream();
  });
  await openEvent(page, event);
  await tab(page, 'Scores').click();
  await button(page, 'Scan codes').click();
  for (const name of ['Al', 'Bo']) {
    await page.evaluate(
      async (svg) => {
        const code = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
        await code.decode();
        clearInterval(window.filming);
        window.filming = setInterval(() => window.view.getContext('2d').drawImage(code, 120, 40, 400, 400), 50);
      },
      toSvg(drawQrCode(`https://example.org${linkOf(event, name)}`)),
    );
    await expect(verdicts(page).first()).toContainText(`${name}’s round is counted`);
  }
  await expect(verdicts(page)).toHaveCount(2);
});

test('paper cards go in at a key a score, and reach the projector, the CSV and the print', { tag: '@main' }, async ({
  page,
}) => {
  await openEvent(page, listed(eventOn(), 'Al', '=Bo', 'Cy', 'Di'));
  await tab(page, 'Leaderboard').click();
  await button(page, 'Projector').click();
  const projector = await page.context().newPage();
  await expect(page).toHaveURL(/projector/);
  await projector.goto(page.url());
  await page.goBack();
  await tab(page, 'Scores').click();
  await page.getByLabel('Al, hole 1').click();
  await page.keyboard.type('3\n4 431\nx13');
  await expect(page.getByLabel('Di, hole 1')).toHaveAttribute('aria-invalid', 'true');
  await page.keyboard.type('\nq');
  await expect(page.getByLabel('Di, hole 1')).toHaveValue('q');
  await page.keyboard.press('Tab');
  await page.keyboard.type('5q');
  await page.keyboard.press('Escape');
  await expect(projector.getByRole('list', { name: 'Leaderboard' }).getByRole('listitem')).toHaveText([
    '=1Al7+1',
    '=1=Bo7+1',
    '3Cy15+9',
    '–Diplaying',
  ]);
  await expect(projector.getByTestId('lesson')).toContainText('The 3 rounds average 9.67.');
  await expectAccessible(projector);

  await tab(page, 'Leaderboard').click();
  await expect(boardOn(page)).toHaveCount(4);
  await expectAccessible(page);
  expect(String(await downloaded(page, () => button(page, 'Save as CSV').click()))).toContain(
    `1,"'=Bo",,4,3,7,1,paper\r\n3,Cy,,1,14,15,9,paper\r\n,Di,,,5,5,2,paper`,
  );
  await button(page, 'Print the leaderboard').click();
  expect((await readPdf(await downloaded(page, () => button(page, 'Download PDF').click()))).text).toMatch(
    /=1 Al 3 4 7 \+1.*3 Cy 1 14/,
  );
  await page.getByLabel('What to print').selectOption('groups');
  await page.getByLabel('Public address').fill('golf example');
  await expect(page.getByText('A web address has no spaces.')).toBeVisible();
  await page.getByLabel('Public address').fill('golf.example.org');
  await expect(page.getByText(/^3 pages/)).toBeVisible();
  const { pages } = await readPdf(await downloaded(page, () => button(page, 'Download PDF').click()));
  expect(pages[1].text).toMatch(/Al & =Bo & Cy & Di.*winds “monday”/);
  await tab(page, 'Invite').click();
  expect(await linkOn(page)).toMatch(/^https:\/\/golf\.example\.org\/open#2\./);
});

test('an invitation that is too long for one code comes together from several', async ({ page, newPhone }) => {
  await page.setViewportSize({ width: 1000, height: 520 });
  await page.goto('/');
  await button(page, 'New event').click();
  await page.getByLabel('Course', { exact: true }).selectOption('bundled-linden-park');
  await button(page, 'Make the link').click();
  await expect(page.getByText('Code 1 of 3')).toBeVisible();
  await page.setViewportSize({ width: 1000, height: 1000 });
  const codes = [await scanCode(page)];
  while (codes.length < 3) {
    await expect(button(page, 'Next code')).toBeInViewport();
    await button(page, 'Next code').click();
    codes.push(await scanCode(page));
  }
  const phone = await newPhone();
  await phone.goto(codes[1]);
  await expect(phone.getByText('Now scan codes 1 and 3')).toBeVisible();
  await phone.goto(codes[2]);
  await expect(phone.getByText('Now scan code 1')).toBeVisible();
  await phone.goto(codes[0]);
  await expect(phone.getByText('Linden Park · holes 1–18')).toBeVisible();
  await expectAccessible(phone);
});

test('a tester’s round shows on the designer’s map, and is marked once the hole has changed', async ({
  page,
  golfer,
  stage,
  stranger,
}) => {
  await golfer.open('quick.course.json', QUICK);
  await button(page, 'Share a link').click();
  await button(page, 'Ask for a playtest').click();
  await button(page, 'Just the first').click();
  await button(page, 'Make the link').click();
  await expect(page.getByText('Invite the testers')).toBeVisible();
  await stranger.goto(await linkOn(page));
  await page.goto(await playRound(stranger, 'Ida'));
  await button(page, 'See the leaderboard').click();
  await page.getByRole('link', { name: 'See all shots on this course on its map' }).click();
  const playtests = page.getByRole('region', { name: 'Playtests' });
  await expect(playtests).toContainText(/Rounds1Their mean\d+\.00Best play\d\.\d\d.*Ida: \d/);
  await expect(playtests).not.toContainText('earlier version');
  const shots = await stage.element.screenshot();
  await page.getByLabel('Show their shots').uncheck();
  await page.getByLabel('Show on the map').selectOption('null');
  expect(await stage.element.screenshot()).not.toEqual(shots);
  await button(page, 'Brush').click();
  await stage.drag('E10');
  await expect(playtests).toContainText('played on an earlier version of hole 1');
  await expectAccessible(page);
});

test('a career is put down in mid-round, picked up, and prints its season', async ({ page, golfer }) => {
  await page.goto('/');
  await button(page, 'New tour').click();
  await page.getByLabel('Your name').fill('Kim');
  await button(page, 'Start the tour').click();
  await button(page, 'Play Duckling Dell').click();
  await button(page, 'Play').click();
  await golfer.next.click();
  await expect(golfer.reroll).toBeVisible();
  await page.goto('/');
  await page.getByRole('link', { name: 'Open Kim’s World Tour' }).click();
  await button(page, 'Play Duckling Dell').click();
  await expect(golfer.reroll).toBeVisible();
  await golfer.playUntil(button(page, 'See the leaderboard'));
  await button(page, 'See the leaderboard').click();
  await expect(boardOn(page)).toHaveCount(7);
  await button(page, 'On to the tour’s standings').click();
  await expect(button(page, 'Play Heron Marsh')).toBeVisible();
  await expect(boardOn(page).first()).toContainText('100');
  await expectAccessible(page);
  await tab(page, 'Print').click();
  const { text } = await readPdf(await downloaded(page, () => button(page, 'Download PDF').click()));
  expect(text).toMatch(/Kim’s World Tour A season of 9 events.*Ibex Heights.*Wise Owl/s);
});

test('an event moves to a tour, where its results find it and the next event has its players', async ({ page }) => {
  const event = withCards(eventOn(), { Al: [3, 3], Bo: [null, null] });
  await openEvent(page, event);
  await tab(page, 'Invite').click();
  await button(page, 'Move to a tour').click();
  await page.getByRole('menuitem', { name: 'A new tour' }).click();
  await expect(page.getByRole('link', { name: 'New tour' })).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel('Al, hole 1')).toBeVisible();
  await expect(page.getByRole('link', { name: 'New tour' })).toBeVisible();
  await openFile(page, 'older.event.json', writeWork(withCards(event, { Al: [9, 9] })));
  await expect(page.getByText('You have to decide what counts for Al.')).toBeVisible();
  await page.getByRole('link', { name: 'Decide about them' }).click();
  await button(heldCards(page).first(), 'Count this one').click();
  await page.getByRole('link', { name: 'New tour' }).click();
  await button(page, 'Add an event').click();
  await button(page, 'Make the link').click();
  await tab(page, 'Players').click();
  await expect(page.getByRole('heading', { name: '2 players' })).toBeVisible();
  await page.goto(linkOf(event, 'Bo'));
  await button(page, 'See the leaderboard').click();
  await button(page, 'On to the tour’s standings').click();
  await expect(boardOn(page)).toHaveText([/^1Bo\s*1001100$/, /^2Al\s*80080$/]);
});

test('a round that was cleared stays so on this device, and comes back from an earlier version', async ({
  page,
  golfer,
}) => {
  await openEvent(page, eventOn({ holes: [1] }, { ...LANES, rules: { focus: 0, strokeLimit: 4, pickUpScore: 5 } }));
  await button(page, 'Play on this device').click();
  await page.getByLabel('Your name').fill('Kim');
  await button(page, 'Play').click();
  await golfer.playUntil(button(page, 'See the leaderboard'));
  await button(page, 'See the leaderboard').click();
  await tab(page, 'Scores').click();
  await button(page, 'Clear Kim’s card').click();
  await tab(page, 'Invite').click();
  await button(page, 'Play on this device').click();
  await expect(page.getByText('Kim’s last round on this device is not among the scores.')).toBeVisible();
  await page.goBack();
  await tab(page, 'Scores').click();
  await expect(page.getByLabel('Kim, hole 1')).toHaveValue('');
  await page.reload();
  await expect(page.getByLabel('Kim, hole 1')).toHaveValue('');
  await button(page, 'Earlier versions').click();
  await button(page, 'Bring back what is missing').first().click();
  await expect(page.getByLabel('Kim, hole 1')).toHaveValue(/\d/);
});

test('on one screen a pasted list seats everyone, and a seed gives the winds of paper', async ({ page, golfer }) => {
  await golfer.setUp();
  await moreOptions(page);
  await page.getByLabel('Seed').fill('monday');
  await page.getByLabel('Name of player 1').evaluate(
    (field, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      field.dispatchEvent(new ClipboardEvent('paste', { bubbles: true, cancelable: true, clipboardData }));
    },
    [...'ABCDEFGHIJ'].map((letter) => `Kid ${letter}`).join('\r\n'),
  );
  await expect(page.getByLabel('Name of player 10')).toHaveValue('Kid J');
  await button(page, 'Start the game').click();
  await expect(golfer.title).toContainText('Kid A, stroke 1');
  expect(await windsOn(page)).toEqual(['Wind to the northeast', 'Wind to the southwest']);
});

test('the organizer gives a handicap, and the leaderboard and its link go by net scores', async ({
  page,
  newPhone,
}) => {
  await openEvent(page, withCards(eventOn(), { Ann: [3, 3], Ben: [4, 4] }));
  await tab(page, 'Players').click();
  await page.getByLabel('Give handicaps').check();
  await page.getByLabel('Handicap of Ben').fill('3');
  await tab(page, 'Leaderboard').click();
  await expect(boardOn(page).first()).toHaveText('1Ben 5−1344');
  await button(page, 'Send the standings').click();
  const phone = await newPhone();
  await phone.goto(await linkOn(page));
  await expect(boardOn(phone).first()).toHaveText('1Ben 5−1344');
});

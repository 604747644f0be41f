import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { GameRunner } from '../../../app/_play/game-runner';
import { useNotices } from '../../../app/_ui/notices';
import { Refusal } from '../../../lib/core/file/problem';

const PAUSE_MS = 100;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
});
afterEach(() => vi.useRealTimers());

/** A game whose state is its answers in a row. A person gives every other one, and a bot the rest. */
function runningTable(bot = () => 'b', answers = []) {
  const autoplay = {
    advance(state, answer) {
      if (answer === '!') throw new Refusal('Not that.');
      return state + answer;
    },
    automatic: (state) => (state.length % 2 === 1 ? bot : null),
    pauseMs: () => PAUSE_MS,
    usesChance: () => true,
  };
  const runner = new GameRunner(autoplay, { real: false, seed: 'seed' }, '', answers);
  const onPlay = vi.fn();
  return { runner, onPlay, stop: runner.run(onPlay) };
}

const pause = (ms = PAUSE_MS) => vi.advanceTimersByTimeAsync(ms);

test('a bot answers after a pause, and only changes are reported', async () => {
  const { runner, onPlay } = runningTable(undefined, ['a', 'b']);
  expect(onPlay).not.toHaveBeenCalled();
  runner.answer('c');
  await pause(PAUSE_MS - 1);
  expect(runner.state).toBe('abc');
  await pause(1);
  expect(onPlay).toHaveBeenLastCalledWith(['a', 'b', 'c', 'b'], false);
});

test('of several answers, none is taken if one is refused', () => {
  const { runner } = runningTable();
  runner.answer('a', '!');
  expect([runner.state, useNotices.getState().toast.message]).toEqual(['', 'Not that.']);
});

test('take back goes to the last choice, and redo gives the same answers until another is given', () => {
  const { runner } = runningTable(undefined, [...'axcy']);
  runner.takeBack();
  runner.takeBack();
  expect([runner.state, runner.canTakeBack]).toEqual(['', false]);
  runner.redo();
  expect([runner.state, runner.canRedo]).toEqual(['ax', true]);
  runner.answer('d');
  expect(runner.canRedo).toBe(false);
});

test('take back reaches a rewrite in its turn, and undoes it', () => {
  const { runner } = runningTable(undefined, [...'axcy']);
  runner.rewrite(0, [...'zxcy'], false);
  runner.answer('e', 'w');
  const states = [1, 2, 3].map(() => runner.takeBack() ?? runner.state);
  expect(states).toEqual(['zxcy', 'axcy', 'ax']);
});

test('nothing changes the game during a replay', async () => {
  const { runner, onPlay } = runningTable(undefined, [...'axcyez']);
  runner.takeBack();
  onPlay.mockClear();
  runner.watch({ at: 0, playing: true });
  expect([runner.canTakeBack, runner.canRedo]).toEqual([false, false]);
  runner.takeBack();
  runner.redo();
  runner.answer('f');
  runner.rewrite(0, [], true);
  await pause(10 * PAUSE_MS);
  expect(runner.store.getState().replay).toEqual({ at: 4, playing: false });
  expect([runner.state, onPlay.mock.calls]).toEqual(['axcy', []]);
});

test.each([
  ['fails', () => Promise.reject(new Error('Not that.'))],
  ['answers against the rules', () => '!'],
])('a bot that %s stops play with the reason, and can try again', async (_, fail) => {
  const bot = vi.fn().mockImplementationOnce(fail).mockReturnValue('b');
  const { runner } = runningTable(bot, ['a']);
  await pause(10 * PAUSE_MS);
  expect([runner.store.getState().failure, bot.mock.calls.length]).toEqual(['Not that.', 1]);
  runner.retry();
  await pause();
  expect(runner.state).toBe('ab');
});

test.each([
  ['a take-back', ({ runner }) => runner.takeBack(), ''],
  ['the table has stopped', ({ stop }) => stop(), 'a'],
])('an answer that arrives after %s is dropped', async (_, interrupt, state) => {
  const running = runningTable(() => new Promise((resolve) => setTimeout(resolve, 1000, 'b')), ['a']);
  await pause();
  interrupt(running);
  await pause(1000);
  expect(running.runner.state).toBe(state);
});

test('a table that follows another tab leaves the bot to it, unless that tab has gone', async () => {
  const { runner, onPlay } = runningTable();
  runner.follow(['a']);
  await pause(10 * PAUSE_MS);
  expect([runner.state, onPlay.mock.calls]).toEqual(['a', []]);
  await pause(4000);
  expect(runner.state).toBe('ab');
});

import { expect, test, vi } from 'vitest';
import { Workspace } from '../../../app/_store/workspace';
import { useNotices } from '../../../app/_ui/notices';
import { ResultCounter } from '../../../app/(golf)/event/result-counter';
import { resultLink } from '../../../lib/golf/sharing/event-links';
import { cardsIn, eventOn, listed, scripted, typed, WORSE } from '../golf/events/support';
import { eventually } from './browser';

/** This is called once a worker has counted, and before its answer arrives. */
const meanwhile = vi.hoisted(() => vi.fn());

// The stand-in does a worker's job in this thread. As with a real one, a call that is canceled never settles.
vi.mock('../../../app/_golf/events/event-links-worker', async () => {
  const { countResults } = await import('../../../app/_golf/events/count-results');
  const { resultIn } = await import('../../../lib/golf/sharing/event-links');
  const api = {
    resultIn,
    countResults(event, ...others) {
      const counted = structuredClone(countResults(structuredClone(event), ...others));
      meanwhile();
      return counted;
    },
  };
  const eventLinksWorker = () => {
    let cancels = 0;
    const call = async (ask) => {
      const before = cancels;
      const answer = await ask(api);
      return cancels === before ? answer : new Promise(() => undefined);
    };
    return { call, cancel: () => cancels++ };
  };
  return { eventLinksWorker };
});

const EVENT = listed(eventOn(), 'Al', 'Bo', 'Cy');
const [AL, BO] = [scripted(EVENT, 'Al'), scripted(EVENT, 'Bo', WORSE)].map((result) => resultLink(result, ''));

function counterOnScreen() {
  const workspace = new Workspace('id', EVENT, 'saved');
  const counter = new ResultCounter(workspace, EVENT.key);
  const lines = (amount) => eventually(() => expect(counter.store.getState().statuses).toHaveLength(amount));
  return { workspace, counter, lines, leave: counter.show() };
}

test('all the rounds of a paste are one undo step, and a paste that adds nothing is none', async () => {
  const { workspace, counter, lines } = counterOnScreen();
  counter.receive(`${AL} and ${BO}`);
  counter.receive(BO);
  await lines(3);
  expect(counter.store.getState().statuses.map(({ isGood }) => isGood)).toEqual([false, true, true]);
  expect(cardsIn(workspace.work)).toEqual({ Al: '1,1', Bo: '3,1', Cy: ',' });
  workspace.undo();
  expect(workspace.work).toBe(EVENT);
});

test('a card that is typed during the counting is kept', async () => {
  const { workspace, counter, lines } = counterOnScreen();
  meanwhile.mockImplementationOnce(() => workspace.edit('Type', (event) => typed(event, 'Cy', [4, 5])));
  counter.receive(AL);
  await lines(1);
  expect(cardsIn(workspace.work)).toEqual({ Al: '1,1', Bo: ',', Cy: '4,5' });
});

test('a canceled paste counts nothing, and the next one counts', async () => {
  const { workspace, counter, lines } = counterOnScreen();
  meanwhile.mockImplementationOnce(() => counter.cancel());
  counter.receive(AL);
  await lines(1);
  counter.receive(BO);
  await lines(2);
  expect(cardsIn(workspace.work)).toEqual({ Al: ',', Bo: '3,1', Cy: ',' });
});

test('leaving the screen does not lose a paste', async () => {
  const { workspace, counter, lines, leave } = counterOnScreen();
  meanwhile.mockImplementationOnce(leave);
  counter.receive(`${AL} ${AL}`);
  await lines(2);
  expect(cardsIn(workspace.work).Al).toBe('1,1');
  expect(useNotices.getState().toast.message).toBe('1 of 2 rounds counted.');
});

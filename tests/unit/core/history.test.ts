import { expect, test } from 'vitest';
import { MOST_UNDO_STEPS, record, redo, startHistory, undo } from '../../../lib/core/history';

const start = startHistory('');

test('an edit that changes nothing is no step, and there is nothing beyond either end', () => {
  for (const history of [record(start, '', 'Type'), undo(start), redo(start)]) expect(history).toBe(start);
});

test('a new edit drops what could be redone', () => {
  const undone = undo(record(start, 'a', 'Type'));
  expect(redo(undone).present).toBe('a');
  expect(redo(record(undone, 'b', 'Type')).present).toBe('b');
});

test('edits in a row with one key are one step, until an undo comes between', () => {
  const typed = record(record(start, 'a', 'Type', 'name'), 'ab', 'Type', 'name');
  expect(undo(typed).present).toBe('');
  expect(undo(record(redo(undo(typed)), 'abc', 'Type', 'name')).present).toBe('ab');
});

test('only the latest steps are kept', () => {
  let history = startHistory(0);
  for (let edit = 1; edit <= MOST_UNDO_STEPS + 5; edit++) history = record(history, edit, 'Count');
  expect([history.past.length, history.past[0].document]).toEqual([MOST_UNDO_STEPS, 5]);
});

import { describe, expect, test, vi } from 'vitest';
import { Camera } from '../../../app/_canvas/camera';
import { DartsEditor } from '../../../app/_darts/edit/editor';
import { Editor } from '../../../app/_editor/editor';
import { GolfEditor } from '../../../app/_golf/edit/editor';
import { ReviewEditor } from '../../../app/_golf/import/editor';
import { Undoable } from '../../../app/_store/undoable';
import { Workspace } from '../../../app/_store/workspace';
import { centerOf } from '../../../lib/core/hex/positions';
import { CLASSIC } from '../darts/boards';
import { courseWith, hex } from '../support';

vi.mock('../../../app/_ui/preferences', () => ({ recall: () => null, recallJson: () => null, remember: () => true }));

const SURVEY = {
  name: 'Links',
  box: { x: -500, y: -500, width: 1000, height: 1000 },
  features: [],
  holes: [{ line: [0, 300].map((y) => ({ x: 0, y })), number: 1, par: 4, name: '' }],
};

const pointer = (x, y = 0, touch = false) => ({ x, y, shift: false, alt: false, touch });

/** Its document is a number, and it refuses negative ones. A pixel is one unit long. */
class NumberEditor extends Editor {
  clearedByPress = { note: null };

  constructor(tool) {
    super(new Undoable(0), new Camera(1, 1), { selection: null, note: 'Hello' });
    this.tool = tool;
  }

  get document() {
    return this.edits.store.getState().history.present;
  }

  contextOf(number) {
    return { number, state: this.state };
  }

  preview(number) {
    this.edits.preview(number);
  }

  record(label, number) {
    if (number >= 0) this.edits.edit(label, () => number);
    return number >= 0;
  }
}

const SLIDE = { label: 'Slide', drag: ({ x }) => ({ document: x, state: { selection: 'slid' } }) };
const editorWith = (gesture) => new NumberEditor({ begin: () => gesture });

function dragThrough({ runner }, start, ...rest) {
  runner.press(start);
  for (const at of rest) runner.drag(at);
}

function outcomeOf({ edits, state }) {
  const { history, preview } = edits.store.getState();
  return {
    document: history.present,
    steps: history.past.map(({ label }) => label),
    preview,
    selection: state.selection,
  };
}

const UNTOUCHED = { document: 0, steps: [], preview: null, selection: null };

test('a drag is previewed, and then kept as one undo step', () => {
  const editor = editorWith(SLIDE);
  dragThrough(editor, pointer(1), pointer(10), pointer(20));
  expect(outcomeOf(editor)).toEqual({ document: 0, steps: [], preview: 20, selection: 'slid' });
  editor.runner.release();
  expect(outcomeOf(editor)).toEqual({ document: 20, steps: ['Slide'], preview: null, selection: 'slid' });
  expect(editor.state.note).toBeNull();
});

test.each([
  ['is canceled', 10, 'cancel'],
  ['ends in a document that is refused', -10, 'release'],
])('a drag that %s leaves the document and the selection as they were', (_, x, end) => {
  const editor = editorWith(SLIDE);
  dragThrough(editor, pointer(1), pointer(x));
  editor.runner[end]();
  expect(outcomeOf(editor)).toEqual(UNTOUCHED);
});

test.each([
  ['slips', [4], 100],
  ['moves away and back', [6, 1], 2],
])('a press that %s is a click or a finished drag', (_, xs, document) => {
  const editor = editorWith({
    ...SLIDE,
    click: () => ({ document: 100 }),
    finish: (last) => ({ document: 2 * last.document }),
  });
  dragThrough(editor, pointer(0), ...xs.map((x) => pointer(x)));
  editor.runner.release();
  expect(editor.document).toBe(document);
});

test('an undo waits during a preview, and cancels a gesture that shows none', () => {
  const editor = editorWith({ drag: ({ x }) => (x > 0 ? { document: x } : { state: { selection: 'marked' } }) });
  editor.apply('Set', { document: 5 });
  dragThrough(editor, pointer(1));
  editor.edits.undo();
  expect([editor.document, editor.runner.isRunning]).toEqual([5, true]);
  editor.runner.cancel();
  dragThrough(editor, pointer(0));
  editor.edits.undo();
  expect([outcomeOf(editor), editor.runner.isRunning]).toEqual([UNTOUCHED, false]);
});

test('a resting mouse shows what the state now calls for', () => {
  const editor = new NumberEditor({
    begin: ({ state }) => ({ ...SLIDE, cursor: state.selection ? 'move' : 'pointer' }),
  });
  editor.runner.hover(pointer(0));
  editor.set({ selection: 'all' });
  expect(editor.runner.pointer.getState().cursor).toBe('move');
});

describe('handles', () => {
  const handle = (label, x, more) => ({ ...SLIDE, label, at: { x, y: 0 }, ...more });
  const handles = () => [
    handle('Left', 0),
    handle('Right', 10),
    handle('Wide', 100, { reach: { mouse: 30, touch: 30 }, accepts: ({ touch }) => !touch }),
  ];

  test.each([
    [pointer(4), 'Left'],
    [pointer(6), 'Right'],
    [pointer(20), 'Slide'],
    [pointer(20, 0, true), 'Right'],
    [pointer(75), 'Wide'],
    [pointer(100, 0, true), 'Slide'],
  ])('a press at %o begins %s', (at, label) => {
    expect(new NumberEditor({ handles, begin: () => SLIDE }).gestureAt(at).label).toBe(label);
  });

  test('a click does not move one', () => {
    const editor = new NumberEditor({ handles });
    dragThrough(editor, pointer(11), pointer(12));
    editor.runner.release();
    expect(outcomeOf(editor)).toEqual(UNTOUCHED);
  });
});

describe.each([
  {
    name: 'a course',
    open: () => new GolfEditor(new Workspace('id', courseWith({ terrain: [...'s.....'] }), 'saved')),
    way: ['A1', 'A3', 'A5'].map((name) => centerOf(hex(name))),
    change: (course) => ({ ...course, name: 'Other' }),
  },
  {
    name: 'a board',
    open: () => new DartsEditor(new Workspace('id', CLASSIC, 'saved')),
    way: [50, 60, 70].map((x) => ({ x, y: 0 })),
    change: (board) => ({ ...board, name: 'Other' }),
  },
  {
    name: 'a real course',
    open: () => new ReviewEditor(SURVEY),
    way: [0, 20, 40].map((x) => ({ x, y: 0 })),
    change: ([hole]) => [{ ...hole, name: 'Other' }],
  },
])('a drag on $name', ({ open, way, change }) => {
  const [start, middle, end] = way.map(({ x, y }) => pointer(x, y));

  test('is one undo step', () => {
    const editor = open();
    dragThrough(editor, start, middle, end);
    editor.runner.release();
    expect(outcomeOf(editor).steps).toHaveLength(1);
  });

  test('is canceled by a change from elsewhere, which it never overwrites', () => {
    const editor = open();
    dragThrough(editor, start, middle);
    const changed = change(outcomeOf(editor).document);
    editor.edits.edit('Elsewhere', () => changed);
    editor.runner.drag(end);
    editor.runner.release();
    expect(outcomeOf(editor)).toMatchObject({ document: changed, steps: ['Elsewhere'], preview: null });
  });
});

/** Measures the time from a class list's bytes to its people: `npx tsx tests/bench/class-lists.ts`. */
import { unwrap } from '../../lib/core/file/problem';
import { tablesInFile } from '../../lib/core/roster/file';
import { peopleOf, readRoster } from '../../lib/core/roster/read';
import { sheetXml, workbookOf } from '../fixtures/workbooks';

const wordFor = (number) => [...String(number + 100)].map((digit) => 'aeioulmnrs'[digit]).join('');

function gradebook(people, marks) {
  const each = (write) => Array.from({ length: marks }, (_, mark) => write(mark));
  const pupils = Array.from({ length: people }, (_, at) => [
    `Zoë R${wordFor(at)}`,
    1000 + at,
    ...each((mark) => (at * mark) % 97),
  ]);
  return [['Student', 'ID', ...each((mark) => `Quiz ${mark}`)], ...pupils];
}

async function timed(work) {
  const start = performance.now();
  return [await work(), Math.round(performance.now() - start)];
}

const figures = [];
for (const [people, marks] of [
  [30, 5],
  [300, 24],
]) {
  const rows = gradebook(people, marks);
  const text = rows.map((row) => row.join(',')).join('\r\n');
  const files = {
    'UTF-8': Buffer.from(text),
    'Windows-1252': Buffer.from(text, 'latin1'),
    xlsx: workbookOf({ Class: sheetXml(rows) }),
  };
  for (const [file, bytes] of Object.entries(files)) {
    const [[{ table }], openMs] = await timed(async () => unwrap(await tablesInFile(bytes, '')));
    const [listed, readMs] = await timed(() => unwrap(peopleOf(readRoster(table))));
    figures.push({ file, people: listed.length, columns: table[0].length, openMs, readMs });
  }
}
console.table(figures);

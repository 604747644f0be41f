import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { unwrap } from '../../../../lib/core/file/problem';
import { tablesInFile } from '../../../../lib/core/roster/file';
import { peopleOf, readRoster } from '../../../../lib/core/roster/read';
import { doubtsAbout } from '../../../../lib/core/roster/wording';
import { sheetXml, workbookOf } from '../../../fixtures/workbooks';
import { readProjectFile } from '../../support';

const FOUR = ['Mira Quillfeather', 'Tobin Ashgrove', 'Zoë Lindqvarn', 'Ravi Okonedo'];
const LAST_FIRST = FOUR.map((name) => name.split(' ').reverse().join(', '));
const CHINESE = ['王小岚', '李明舟', '赵一禾'];
const inTeams = (names) => names.map((name, at) => `${name}: ${at % 2 ? 'Red' : 'Blue'}`);

test.each([
  ['canvas-gradebook.csv', LAST_FIRST],
  ['canvas-groups.csv', inTeams(LAST_FIRST)],
  ['google-classroom-grades.csv', FOUR],
  ['moodle.csv', inTeams(FOUR)],
  ['number-column.txt', inTeams(FOUR.toSpliced(2, 1))],
  ['role-column.txt', FOUR],
  ['sims-legal.csv', FOUR],
  ['teams-attendance.csv', FOUR],
  ['webuntis.csv', FOUR],
  ['ar.csv', ['ليلى النجار', 'سامي الحداد', 'نور الخطيب']],
  ['vi.csv', ['Nguyễn Thị Ánh', 'Trần Văn Đức', 'Lê Hữu Phước']],
  ['zh.csv', CHINESE],
  ['zh-one-column.csv', CHINESE],
  ['excel-gbk.csv', CHINESE],
  ['excel-1250.csv', ['Łucja Wiśniak', 'Paweł Żurawek', 'Małgosia Dąbek']],
])('%s is clear', async (file, people) => {
  const [{ table }] = unwrap(await tablesInFile(readProjectFile(`tests/fixtures/rosters/${file}`), file));
  const roster = readRoster(table);
  expect(doubtsAbout(roster)).toEqual([]);
  expect(unwrap(peopleOf(roster)).map(({ name, group }) => (group ? `${name}: ${group}` : name))).toEqual(people);
});

test('a workbook gives its sheets, those with a header first', async () => {
  const workbook = workbookOf({
    Cover: sheetXml([['Maple School']]),
    Empty: sheetXml([]),
    '4b': sheetXml([[], ['', 'No', 'Name'], ['', 1, 'Zoë & Roy'], ['', 2, '王小岚']]),
  });
  expect(unwrap(await tablesInFile(workbook, 'download'))).toEqual([
    {
      name: '4b',
      table: [
        ['', 'No', 'Name'],
        ['', '1', 'Zoë & Roy'],
        ['', '2', '王小岚'],
      ],
    },
    { name: 'Cover', table: [['Maple School']] },
  ]);
});

test('the sheet that was open comes first, and a hidden one not at all', async () => {
  const list = sheetXml([['Name'], ['Al']]);
  const tables = unwrap(await tablesInFile(workbookOf({ '(Codes)': list, '4a': list, '4b': list }, 2), ''));
  expect(tables.map(({ name }) => name)).toEqual(['4b', '4a']);
});

test.each([
  ['no names', () => workbookOf({ A: sheetXml([]) })],
  ['cut off', () => workbookOf({ A: sheetXml([['Al']]) }).subarray(0, 300)],
  ['damaged', () => zipSync({ 'xl/workbook.xml': strToU8('<workbook') })],
  ['limit of 16 MB', () => workbookOf({ A: ' '.repeat(17 * 2 ** 20) })],
  ['too large', () => workbookOf({ A: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' })],
  ['as .xlsx or as CSV', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'class.xls'],
  ['as .xlsx or as CSV', () => Buffer.from('<html><table><tr><td>Zoë'), 'class.xls'],
])('a file is refused: %s (%#)', async (cause, bytes, name = 'class.xlsx') => {
  expect((await tablesInFile(bytes(), name)).problems).toMatchObject([{ message: expect.stringContaining(cause) }]);
});

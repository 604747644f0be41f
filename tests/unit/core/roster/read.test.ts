import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../../lib/core/file/problem';
import { namesIn, peopleOf, readRoster } from '../../../../lib/core/roster/read';
import { withColumnsStacked } from '../../../../lib/core/roster/side-by-side';
import { tableIn } from '../../../../lib/core/roster/table';
import { doubtsAbout, leftOutOf } from '../../../../lib/core/roster/wording';
import { holds } from '../../support';

const rosterIn = (text, corrections = {}) => readRoster(unwrap(tableIn(text)), corrections);

const peopleIn = (text, corrections = {}) =>
  unwrap(peopleOf(rosterIn(text, corrections))).map(({ name, group }) => (group ? `${name}: ${group}` : name));

/** What the command line would print sheets for: nothing, unless the list is clear. */
const clearlyIn = (text) => (doubtsAbout(rosterIn(text)).length > 0 ? null : peopleIn(text));

const CLASS = ['Zoë Roy', 'Ben Lee', 'Ida Berg'];

test.each([
  ['a name a line', 'Zoë Roy\nBen Lee\nIda Berg'],
  ['with empty lines and stray spaces', '\uFEFF\r\n Zoë  Roy \r\n\r\nBen\u00a0Lee\rIda Berg\r\n'],
  ['with its accents apart', 'Zoe\u0308 Roy\nBen Lee\nIda Berg'],
  ['numbered', '1. Zoë Roy\n2) Ben Lee\n3 Ida Berg'],
  ['with bullets', '- Zoë Roy\n• Ben Lee\n* Ida Berg'],
  ['on one line', 'Zoë Roy, Ben Lee, Ida Berg'],
  ['running on over lines', 'Zoë Roy, Ben Lee,\nIda Berg'],
  ['under a heading', 'Names:\nZoë Roy\nBen Lee\nIda Berg'],
  ['under a title', 'Class 4b\n\nZoë Roy\nBen Lee\nIda Berg'],
  ['under a title and a heading', 'Maple School\nName\nZoë Roy\nBen Lee\nIda Berg'],
  ['with commas', 'Name,Email\nZoë Roy,z@x.org\n,\nBen Lee,b@x.org\n"Ida Berg",i@x.org\n'],
  ['with semicolons and a title', 'Class 4b, spring;;\n;;\nNr.;Name;Vorname\n1;Roy;Zoë\n2;Lee;Ben\n;;\n3;Berg;Ida'],
  ['with a declared separator', 'sep=|\nNom|Prénom\nRoy|Zoë\nLee|Ben\nBerg|Ida'],
  ['as a chat writes a table', '| # | Name |\n|---|---|\n| 1 | Zoë Roy |\n| 2 | Ben Lee |\n| 3 | Ida Berg |'],
  ['with tabs', 'ID\tLast name\tFirst name\tGrade\n7\tRoy\tZoë\t4,5\n8\tLee\tBen\t3,0\n9\tBerg\tIda\t2,5'],
  ['in Spanish', 'Apellidos,Nombre\nRoy,Zoë\nLee,Ben\nBerg,Ida'],
  ['with a header of its own words', 'Kids in 4b,Age\nZoë Roy,9\nBen Lee,10\nIda Berg,9'],
  ['as a school writes it', 'Pupil surname,Pupil forename\nRoy,Zoë\nLee,Ben\nBerg,Ida'],
  ['with no header', '1;Zoë;Roy;F;Red\n2;Ben;Lee;M;Red\n3;Ida;Berg;F;Red'],
  ['with a role and no header', 'Zoë Roy,Student\nBen Lee,Student\nIda Berg,Student'],
  ['with whole names beside first names', 'Name,First name\nZoë Roy,Zoë\nBen Lee,Ben\nIda Berg,Ida'],
  ['with the parents beside', 'Parent name,Child’s name\nAl Roy,Zoë Roy\nBo Lee,Ben Lee\nCy Berg,Ida Berg'],
  ['with logins called names', 'Name,Mine\nzoe.roy,Zoë Roy\nben.lee,Ben Lee\nida.berg,Ida Berg'],
  ['below facts about the class', 'Teacher,Al Day\nName,Maths\nNo,Name,Mark\n1,Zoë Roy,A\n2,Ben Lee,B\n3,Ida Berg,A'],
  ['with a header on each page', 'No,Name,Mark\n1,Zoë Roy,7\nSecond Page\nNo,Name,Mark\n2,Ben Lee,8\n3,Ida Berg,9'],
  ['with a footer', 'No,Name\n1,Zoë Roy\n2,Ben Lee\n3,Ida Berg\n,Printed on 2027-01-05'],
  ['with an address missing', 'Name,Email,Quiz\nZoë Roy,z@x.org,7\nBen Lee,b@x.org,8\nIda Berg,,9'],
  ['with a mark in words', '1,Zoë Roy,7\n2,Ben Lee,absent\n3,Ida Berg,9'],
  ['with someone twice', 'Name,Email\nZoë Roy,z@x.org\nBen Lee,b@x.org\nZoë Roy,z@x.org\nIda Berg,i@x.org'],
  ['from a mail', 'Zoë Roy <z@x.org>, Ben Lee <b@x.org>, Ida Berg <i@x.org>'],
  ['between a title and a count', 'Al Day’s Class\nZoë Roy\nBen Lee\nIda Berg\n3 students\nTeacher: Al Day'],
  ['with plain logins', 'name,full name\nzroy,Zoë Roy\nblee,Ben Lee\niberg,Ida Berg'],
  ['with totals', 'Name,Quiz\nMax Points,9\nZoë Roy,7\nBen Lee,7\nIda Berg,8\nClass Mean,7\nHighest,8'],
  [
    'below another table',
    'ID,Topic,Host,Participants\n12,Maths,a@x.org,3\nName,Email,Minutes\nZoë Roy,,41\nBen Lee,,42\nIda Berg,,43',
  ],
  ['with an "and"', 'Zoë Roy, Ben Lee and Ida Berg'],
  ['with Chinese or Arabic commas', 'Zoë Roy、Ben Lee، Ida Berg'],
  ['as a chat’s sign-up', 'Who is in?\n1. Zoë Roy\n2. Ben Lee\n3. Ida Berg\n4.\n5.'],
  ['in sections', 'Girls\nZoë Roy\nBoys\nBen Lee\nGirls\nIda Berg'],
  ['in two blocks', 'No,Name,,No,Name\n1,Zoë Roy,,3,Ida Berg\n2,Ben Lee,,,'],
  ['with the teacher', 'Role,Name\nteacher,Al Day\nstudent,Zoë Roy\nstudent,Ben Lee\nstudent,Ida Berg'],
  ['under a merged heading', 'No,Name,,Sex\n1,Zoë,Roy,F\n2,Ben,Lee,M\n3,Ida,Berg,F'],
  ['numbered under a title', 'Party Guests\n1. Zoë Roy\n2. Ben Lee\n3. Ida Berg'],
  ['with subheadings', 'No,Name\n,Upstairs\n1,Zoë Roy\n2,Ben Lee\n,Downstairs\n3,Ida Berg'],
  ['with a late pupil', 'No,Name\n1,Zoë Roy\n2,Ben Lee\n,Ida Berg'],
  ['in Basque', 'Zk.;Izen-abizenak;Sexua\n1;Zoë Roy;E\n2;Ben Lee;G\n3;Ida Berg;E'],
  [
    'with a gradebook’s rows in Finnish',
    'Nimi;Tunnus;Koe\nEnimmäispisteet;;10\nZoë Roy;41;7\nBen Lee;42;8\nIda Berg;43;9\nLuokan keskiarvo;;8',
  ],
])('a list is clear %s', (_how, text) => {
  expect(clearlyIn(text)).toEqual(CLASS);
});

test.each([
  ['"Roy, Zoë"\n"Lee, Ben"', ['Roy, Zoë', 'Lee, Ben']],
  ['"Ace" Roy\nBen Lee\nIda', ['"Ace" Roy', 'Ben Lee', 'Ida']],
  ['Zoë Roy\nBen Lee, Jr.\nIda Berg', ['Zoë Roy', 'Ben Lee, Jr.', 'Ida Berg']],
  ['Name\nRoy, Zoë\nLee, Ben', ['Roy, Zoë', 'Lee, Ben']],
  ['Al\nBo 2\nCy\nDi', ['Al', 'Bo 2', 'Cy', 'Di']],
  ['Max\nHo\nNam\nTen', ['Max', 'Ho', 'Nam', 'Ten']],
  ['Ime\nAda\nNimi', ['Ime', 'Ada', 'Nimi']],
  ['Emma B\nEmma K.\nSam\nJo\nAl', ['Emma B', 'Emma K.', 'Sam', 'Jo', 'Al']],
  ['No,Name\n1,Cher\n2,Zoë Roy\n3,Ben Lee\n4,Ida Berg', ['Cher', ...CLASS]],
  ['Al Day <a@x.org>, "Roy, Zoë" <z@x.org>', ['Al Day', 'Roy, Zoë']],
  ['Roepnaam,Tussenvoegsel,Achternaam\nDaan,van der,Berg\nNoor,,Wit', ['Daan van der Berg', 'Noor Wit']],
  ['Primer apellido,Segundo apellido,Nombre\nGil,Rey,Ana\nGil,Paz,Eva', ['Ana Gil Rey', 'Eva Gil Paz']],
  ['Red: Al, Bo\nBlue: Cy', ['Al: Red', 'Bo: Red', 'Cy: Blue']],
  ['Team,Name\nRed,Al\n,Bo\nBlue,Cy\n,Di', ['Al: Red', 'Bo: Red', 'Cy: Blue', 'Di: Blue']],
  ['Table 1\nTable 2', ['Table 1', 'Table 2']],
  ['Test One\nTest Two\nAl Test', ['Test One', 'Test Two', 'Al Test']],
  ['Red: Al\nRed: Bo\nBlue: Cy', ['Red: Al', 'Red: Bo', 'Blue: Cy']],
  ['Player 1\nPlayer 2', ['Player 1', 'Player 2']],
  ['Li Wei\nWei Li', ['Li Wei', 'Wei Li']],
  ['17\n23', ['17', '23']],
  ['李明\nZoë Roy\nBen Lee\nIda Berg', ['李明', ...CLASS]],
  ['番号,姓,名\n1,山田,太郎\n2,佐藤,花子', ['山田 太郎', '佐藤 花子']],
  ['STT,Họ đệm,Tên\n1,Lê Văn,An\n2,Lê Văn,Bình', ['Lê Văn An', 'Lê Văn Bình']],
  ['Team;Name\nRed;Zoë\n;Ben', ['Zoë: Red', 'Ben']],
  ['Name,Groups\nZoë,Red\nBen,No groups', ['Zoë: Red', 'Ben']],
  ['Name,Ethnic group\nZoë,A\nBen,B', ['Zoë', 'Ben']],
  ['Nombre,Grupo\nZoë,5B\nBen,5B', ['Zoë', 'Ben']],
  ['Team 1\nZoë\nBen\n\nTeam Red:\nIda', ['Zoë: 1', 'Ben: 1', 'Ida: Red']],
])('%j is clear', (text, people) => {
  expect(clearlyIn(text)).toEqual(people);
});

test.each([
  ['which columns', 'Zk.,Abizena,Izena\n1,Roy,Zoë\n2,Lee,Ben', ['Roy Zoë', 'Lee Ben']],
  ['which columns', 'Surname,Known as\nRoy,Zoë\nLee,Ben', ['Roy Zoë', 'Lee Ben']],
  ['which columns', '1,Zoë Roy,Al Roy\n2,Ben Lee,Bo Lee', ['Zoë Roy', 'Ben Lee']],
  ['"Izena"', 'Izena\nZoë Roy\nBen Lee\nIda Berg', CLASS],
  ['"Jina kamili"', 'Jina kamili\nZoë Roy\nBen Lee\nIda Berg', CLASS],
  ['"Izena"', 'Izena,Taldea\nAl,Red\nBo,Blue\nCy,Red\nDi,Blue', ['Al', 'Bo', 'Cy', 'Di']],
  ['"izena"', 'izena\nAl\nBo\nCy', ['Al', 'Bo', 'Cy']],
  ['"Zoë Roy"', 'Zoë Roy,absent\nBen Lee,9\nIda Berg,7', CLASS],
  ['which columns', 'Player,Pupil\nAl,Di\nBo,Eva', ['Al', 'Bo']],
  ['"平均分"', '学号,姓名,语文\n1,王小岚,90\n2,李明舟,80\n,平均分,85', ['王小岚', '李明舟']],
  ['"Out of"', 'Name,Quiz\nOut of,9\nZoë Roy,7\nBen Lee,7\nIda Berg,8', CLASS],
  ['"Zoë Roy"', 'Zoë,Roy\nBen,Lee\nIda,Berg', CLASS],
  ['"Cher"', 'Name,Quiz\nZoë Roy,7\nBen Lee,7\nIda Berg,8\nCher,9', [...CLASS, 'Cher']],
  ['"Ida Berg"', 'Name,ID,Email\nZoë Roy,1,z@x.org\nBen Lee,2,b@x.org\nIda Berg,,', CLASS],
])('a doubt about %s is told, with a guess (%#)', (doubt, text, guess) => {
  expect(doubtsAbout(rosterIn(text))).toEqual([expect.stringContaining(doubt)]);
  expect(peopleIn(text)).toEqual(guess);
});

test.each([
  ['Red,Blue\nAl,Di\nBo,', ['Al: Red', 'Bo: Red', 'Di: Blue']],
  ['Zoë Roy,Ida Berg\nBen Lee,', CLASS],
])('the columns of %j can be read as lists of their own', (text, people) => {
  expect(
    peopleIn(
      withColumnsStacked(unwrap(tableIn(text)))
        .map(String)
        .join('\n'),
    ),
  ).toEqual(people);
});

test('corrections settle the doubts', () => {
  const text = 'Abizena,Izena,Taldea\nRoy,Zoë,Red\nLee,Ben,Blue\nBerg,Ida,Red';
  const corrections = { names: [1, 0], group: 2, ticks: { 0: false, 2: false } };
  expect(peopleIn(text, corrections)).toEqual(['Zoë Roy: Red', 'Ida Berg: Red']);
  expect(doubtsAbout(rosterIn(text, corrections))).toEqual([]);
  expect(peopleIn('Ime\nAl', { ticks: { 0: true } })).toEqual(['Ime', 'Al']);
});

test('rows that are left out, and namesakes, are told of', () => {
  const roster = rosterIn('Name,ID\nZoë Roy,1\nzoe roy,2\nTotal,');
  expect(leftOutOf(roster)).toEqual(['"Total" does not look like a person, and was left out.']);
  expect(peopleOf(roster)).toMatchObject({
    value: [{ name: 'Zoë Roy' }, { name: 'zoe roy 2' }],
    warnings: [{ message: expect.stringContaining('numbered: zoe roy 2') }],
  });
});

test.each([
  ['no names', 'Name;Group\n;\n'],
  ['no names', ' \n'],
  ['limit of 300', Array.from({ length: 301 }, (_, index) => `Kid ${index}`).join('\n')],
  ['limit of 300', 'a\n'.repeat(400_000)],
  ['limit of 1 MB', 'a\n'.repeat(600_000)],
])('a bad list is refused: %s (%#)', (cause, text) => {
  expect(() => peopleIn(text)).toThrow(cause);
});

describe('with a header in no known language', () => {
  const FIRST = ['Zoë', 'Ben', 'Ida', 'Mira', 'Tobin', 'Ravi', 'Noor', 'Eli'];
  const LAST = ['Roy', 'Lee', 'Berg', 'Ashgrove', 'Okonedo', 'van Dijk', 'McDay', 'O’Neil'];
  const OTHER_COLUMNS = {
    number: (at) => String(1001 + at),
    email: (at) => `u${at}@example.org`,
    login: (at) => `${FIRST[at]}.${at}`.toLowerCase(),
    mark: (at) => String(70 + ((at * 7) % 4)),
    born: (at) => `${at + 1}.2.2016`,
    form: () => '5b',
    gender: (at) => 'FM'[at % 2],
    role: () => 'Ikasle',
  };
  const lists = fc.record({
    people: fc.integer({ min: 4, max: 8 }),
    columns: fc.shuffledSubarray(Object.keys(OTHER_COLUMNS)),
    place: fc.nat(8),
    words: fc.uniqueArray(fc.stringMatching(/^Q[a-z]{4,8}$/), { minLength: 9, maxLength: 9 }),
    separator: fc.constantFrom(',', ';', '\t'),
  });

  test('the names are right, and clear wherever a column has numbers or addresses', () => {
    holds(
      fc.property(lists, ({ people, columns, place, words, separator }) => {
        const names = FIRST.slice(0, people).map((first, at) => `${first} ${LAST[at]}`);
        const rows = names.map((name, at) => columns.map((each) => OTHER_COLUMNS[each](at)).toSpliced(place, 0, name));
        const text = [words.slice(0, rows[0].length), ...rows].map((row) => row.join(separator)).join('\n');
        const hasValues = columns.some((each) => each !== 'gender' && each !== 'role');
        expect((hasValues ? clearlyIn : peopleIn)(text)).toEqual(names);
      }),
      300,
    );
  });
});

test('any text gives people or a refusal', () => {
  const cell = fc.constantFrom('', 'Name', 'Team 1', 'Zoë Roy', 'Al', '7', 'a@b.c', 'Total', '"', '-', 'constructor');
  holds(
    fc.property(fc.array(fc.array(cell, { maxLength: 4 }), { maxLength: 6 }), (rows) => {
      const names = namesIn(rows.map((row) => row.join(',')).join('\n'));
      expect(new Set(names.filter(Boolean)).size).toBe(names.length);
    }),
    500,
  );
});

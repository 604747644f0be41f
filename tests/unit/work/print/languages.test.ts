import { describe, expect, test, vi } from 'vitest';
import { languageOf } from '../../../../lib/core/language/built-in';
import { ENGLISH, ENGLISH_PHRASES, speaker } from '../../../../lib/core/language/catalog';
import { builtInFor } from '../../../../lib/core/language/codes';
import { parseLanguage, placeholdersOf, writeLanguage } from '../../../../lib/core/language/file';
import { wrappedLines } from '../../../../lib/core/print/text';
import { PRESETS } from '../../../../lib/golf/rules/presets';
import { parsePrintOptions } from '../../../../lib/work/print/options';
import { readProjectText } from '../../support';
import { CLASSIC, designIn, nameless, POND, printed, STARTER } from './printing';

vi.setConfig({ testTimeout: 60_000 });

const fileOf = (phrases, language = 'it', version = 2) =>
  JSON.stringify({ format: 'hexlinks-language', version, language, phrases }, null, 1);

describe.each(['de', 'fr', 'es'])('%s', (code) => {
  test('has every phrase, and is a language file without a fault', () => {
    expect(parseLanguage(readProjectText(`languages/${code}.language.json`))).toEqual({
      ok: true,
      value: languageOf(code),
      warnings: [],
    });
    expect(Object.keys(languageOf(code).phrases)).toEqual(Object.keys(ENGLISH_PHRASES));
  });

  test('drops no number or condition of the rules', () => {
    const lacking = Object.entries(languageOf(code).phrases).flatMap(([key, phrase]) =>
      [...placeholdersOf(ENGLISH_PHRASES[key])]
        .filter((name) => !placeholdersOf(phrase).has(name))
        .map((name) => `${key} ${name}`),
    );
    // Their word for out of bounds covers the edge and painted hexes alike.
    expect(lacking).toEqual(['ground.out.title painted']);
  });
});

test('all that players read comes from the catalog', async () => {
  // Every phrase becomes digits, so any word that is left was written into the code.
  const digits = { tag: 'en', phrases: Object.fromEntries(Object.keys(ENGLISH_PHRASES).map((key) => [key, '00'])) };
  const options = {
    language: digits,
    include: 'cover,rules,scorecards,qr',
    address: 'https://links.example',
    winds: '1',
    mixed: 'hard',
  };
  for (const [design, more] of [
    [
      { ...STARTER, rules: PRESETS[2].changes },
      { layout: 'hole', competition: 'match' },
    ],
    [designIn('courses/duckling-dell.course.json'), { layout: 'booklet' }],
    [POND, { layout: 'poster', hexMm: 50, mixed: 'drawn' }],
    [CLASSIC, { paper: 'a5' }],
  ]) {
    const { text, bookmarks } = await printed(nameless(design), { ...options, ...more });
    expect(new Set(`${text} ${bookmarks}`.match(/\p{Ll}+|\p{Lu}{3,}/gu))).toEqual(new Set(['mm']));
  }
});

test('plurals and numbers follow the language', async () => {
  const { text, info } = await printed({ ...CLASSIC, dieMm: 12.5 }, { language: 'de' });
  expect([text, info.Language]).toEqual([expect.stringMatching(/12,5\smm/), 'de']);
  const polish = parseLanguage(
    fileOf({ 'hole.length': '{hexes, plural, one {# pole} few {# pola} other {# pól}}' }, 'pl'),
  ).value;
  expect([1, 3, 5].map((hexes) => speaker(polish)('hole.length', { hexes }))).toEqual(['1 pole', '3 pola', '5 pól']);
});

test('a phrase that a language lacks is printed in English, and named', async () => {
  const { 'card.total': _, ...phrases } = {
    ...ENGLISH_PHRASES,
    'card.name': '<b>Nome</b>',
    'design.byline': "dell'{author}",
  };
  const { text, warnings } = await printed(
    { ...POND, author: 'Ann' },
    { language: parseLanguage(fileOf(phrases)).value },
  );
  for (const words of ['<b>Nome</b>', 'dell’Ann', 'Total']) expect(text).toContain(words);
  expect(warnings).toEqual(['English stands in for 1 phrase that the language lacks: card.total.']);
});

test.each([
  ['hole.title', 'Buca {numero}', '{numero} is not known here. This phrase has {number}.'],
  ['hole.title', 'Buca {number', 'Its braces'],
  ['hole.title', 'Buca {number, date}', '{number, …} is not known'],
  ['hole.length', '{hexes, plural, one {#}}', 'Its braces'],
  ['card.hole', { text: 'Buca' }, 'should be text'],
  ['card.hole', 'a'.repeat(2000), 'limit of 1,500 characters'],
  ['card.whole', 'Buca', 'no such phrase'],
  ['constructor', 'Buca', 'no such phrase'],
])('%s as %j is passed over with a warning', (key, phrase, cause) => {
  expect(parseLanguage(fileOf({ 'card.par': 'Par', [key]: phrase }))).toEqual({
    ok: true,
    value: { tag: 'it', phrases: { 'card.par': 'Par' } },
    warnings: [expect.objectContaining({ message: expect.stringContaining(cause), line: expect.any(Number) })],
  });
});

test.each([
  [fileOf({}, 'Italiano'), 'a language’s code'],
  [fileOf(['Buca']), 'the phrases in { }'],
  [readProjectText('tests/fixtures/classic.darts.json'), '"hexlinks-language"'],
  [' '.repeat(2 ** 20 + 1), 'limit of 1 MB'],
])('file %# is refused with its cause', (content, cause) => {
  expect(parseLanguage(content).problems).toMatchObject([{ message: expect.stringContaining(cause) }]);
});

test('a written language opens the same, and so does the frozen sample of version 2', () => {
  expect(parseLanguage(writeLanguage(ENGLISH)).value).toEqual(ENGLISH);
  const frozen = parseLanguage(readProjectText('tests/fixtures/frozen/version-2.language.json'));
  expect([frozen.warnings, frozen.value.tag]).toEqual([[], 'de-AT']);
  expect(Object.keys(frozen.value.phrases).length).toBeGreaterThan(200);
});

test('a language of version 1 still fills a card with every rule', async () => {
  const frozen = parseLanguage(readProjectText('tests/fixtures/frozen/version-1.language.json'));
  expect([frozen.warnings, frozen.value.tag]).toEqual([[], 'de-AT']);
  const { text } = await printed(STARTER, { language: frozen.value });
  for (const rule of [/ist der Schlag verpatzt/, /ein Knick/, /In Bäumen machst du erst/, /letzte trockene Feld/])
    expect(text.replace(/\s+/g, ' ')).toMatch(rule);
});

test('the tips of a language of version 1 lose their decimals', () => {
  const old = { 'tip.hazard': 'Costa {amount, number, ::.0}.', 'tip.mean': 'Media: {amount, number, ::.0}.' };
  const say = speaker(parseLanguage(fileOf(old, 'it', 1)).value);
  expect([say('tip.hazard', { halves: 1 }), say('tip.mean', { least: 3, most: 4 })]).toEqual([
    'Costa ½.',
    'Media: 3–4.',
  ]);
});

test('a phrase of version 1 that cannot be put together is left to English', () => {
  const { value, warnings } = parseLanguage(fileOf({ 'step.draw': 'Altrimenti disegna.', 'card.par': 'Par' }, 'it', 1));
  expect([value.phrases, warnings]).toEqual([{ 'card.par': 'Par' }, []]);
});

test('a locale picks its built-in language, and any other is refused by name', () => {
  expect(['de-AT', 'FR', 'es_MX.UTF-8', 'it', 'de.json'].map(builtInFor)).toEqual([
    'de',
    'fr',
    'es',
    undefined,
    undefined,
  ]);
  expect(parsePrintOptions({ language: 'it' }).problems).toEqual([
    { path: 'language', message: 'This should be en, de, fr or es, not "it".' },
  ]);
});

test.each([
  ['ボールを打ちます。「ホール」に入れます。', 6, ['ボールを打ち', 'ます。', '「ホール」に', '入れます。']],
  ['a well-known hole', 8, ['a well-', 'known', 'hole']],
  ['roll 2\u00a0dice', 8, ['roll', '2\u00a0dice']],
  ['Donaudampfschiff', 6, ['Donaud', 'ampfsc', 'hiff']],
])('%s wraps at %d letters', (text, width, lines) => {
  const letters = { width: (each) => each.length };
  expect(wrappedLines(letters, text, width, { size: 1 }).map(({ shapes }) => shapes[0].text)).toEqual(lines);
});

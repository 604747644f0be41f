import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../lib/core/file/limits';
import { decodeText } from '../../../lib/core/file/text';
import { holds } from '../support';

const encode = (encoding, text) =>
  (encoding.startsWith('windows') ? createSinglebyteEncoder : createMultibyteEncoder)(encoding)(text);

test('valid UTF-8 is never misread', () => {
  const starts = fc.constantFrom('', 'BM', 'MZ', '+AGE-', '~{', '<?xml version="1.0" encoding="windows-1251"?>');
  const rest = fc.string({ unit: 'binary' }).map((text) => text.replace(/[\0\uFEFF]/g, ''));
  holds(
    fc.property(starts, rest, fc.constantFrom('', '\uFFFD'), (...parts) => {
      const text = parts.join('');
      expect(decodeText(Buffer.from(text))).toEqual({ ok: true, value: text, warnings: [] });
    }),
  );
});

test.each([
  ['little-endian', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['unmarked', (text) => Buffer.from(text, 'utf16le')],
])('%s UTF-16 is read without a warning', (_how, bytesOf) => {
  for (const text of ['Ben Lee\r\nIda Berg\r\n', 'Name\r\nZoë Roy\r\n王小岚\r\n'])
    expect(decodeText(bytesOf(text))).toEqual({ ok: true, value: text, warnings: [] });
});

test.each([
  ['windows-1252', 'Name\r\nZoë O’Neil\r\nBen Lee'],
  ['windows-1252', 'José Muñoz\r\nMaría García\r\nLucía Pérez\r\nIñaki López\r\nSofía Díaz\r\nRaúl Martín'],
  ['windows-1252', `{ "notes": "${'Plain words. '.repeat(20_000)}", "name": "Grünwald" }`],
  ['windows-1250', 'Imię;Nazwisko\r\nŁucja;Wiśniak\r\nPaweł;Żurawek'],
  ['windows-1251', 'Имя;Фамилия\r\nИван;Петров\r\nПётр;Зайцев'],
  ['windows-1256', 'الاسم\r\nليلى النجار\r\nسامي الحداد'],
  ['gbk', '学号,姓名\r\n1,王小岚\r\n2,李明舟\r\n3,赵一禾'],
  ['shift_jis', '氏名\r\n山田 太郎\r\n鈴木 さくら'],
  ['euc-kr', '이름\r\n김민준\r\n이서연\r\n박지호'],
])('what Excel saves as %s is read, with a warning (%#)', (encoding, text) => {
  expect(decodeText(encode(encoding, text))).toMatchObject({
    value: text,
    warnings: [{ message: expect.stringContaining('not UTF-8') }],
  });
});

test.each([
  ['is no text', Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0xff, 0)],
  ['is UTF-8 with a damaged letter', Buffer.concat([Buffer.from('\uFEFFZoë Roy\nAndr'), Buffer.of(0xe9, 0x0a)])],
  ['is UTF-32', Buffer.of(0xff, 0xfe, 0, 0, 0x41, 0, 0, 0)],
])('a file that %s is refused with how to save it', (_what, bytes) => {
  expect(decodeText(bytes).problems[0].message).toContain('CSV UTF-8');
});

test('the size limit counts bytes', () => {
  expect(decodeText(new Uint8Array(LIMITS.fileBytes).fill(32)).ok).toBe(true);
  for (const content of [new Uint8Array(LIMITS.fileBytes + 1), 'é'.repeat(LIMITS.fileBytes / 2 + 1)])
    expect(decodeText(content).problems[0].message).toBe('The file is larger than the limit of 8 MB.');
});

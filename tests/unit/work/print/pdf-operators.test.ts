import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Operators } from '../../../../lib/core/print/pdf-operators';

test('a number is written rounded, without an exponent or a needless digit', () => {
  const steps = fc.constantFrom(10, 100, 1000, 10_000, 1_000_000);
  fc.assert(
    fc.property(fc.integer({ min: -1e9, max: 1e9 }), fc.constantFrom(1, 7, 1e4, 1e9), steps, (whole, divisor, each) => {
      const text = String(new Operators().number(whole / divisor, each));
      expect(text).toMatch(/^-?(0|[1-9]\d*)(\.\d*[1-9])? $/);
      expect(Number(text)).toBe(Math.round((whole / divisor) * each) / each + 0);
    }),
  );
});

test.each([Number.NaN, Infinity, -1e10])('%d is refused, as it would spoil the page', (value) => {
  expect(() => new Operators().number(value)).toThrow(RangeError);
});

test('content of any length stays whole', () => {
  const out = new Operators();
  for (let line = 0; line < 3000; line++) out.numbers([1.5, -2]).operator('l');
  expect(String(out)).toBe('1.5 -2 l\n'.repeat(3000));
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CERTAIN, codeCount, Decoder, Encoder } from '../../../lib/core/compression/bit-coder';
import { TextModel } from '../../../lib/core/compression/text-model';
import { holds } from '../support';

const anyChance = fc.oneof(fc.constantFrom(1, CERTAIN - 1), fc.integer({ min: 1, max: CERTAIN - 1 }));

test('any bits come back, however wrong their chances were', () => {
  holds(
    fc.property(
      fc.array(fc.tuple(anyChance, fc.nat(1)), { maxLength: 400, size: 'max' }),
      fc.nat(1e6),
      (bits, count) => {
        const encoder = new Encoder();
        for (const [chance, bit] of bits) encoder.code(chance, bit);
        codeCount(encoder, count);
        const decoder = new Decoder(encoder.finish());
        expect(bits.map(([chance]) => [chance, decoder.code(chance, 0)])).toEqual(bits);
        expect(codeCount(decoder, 0)).toBe(count);
      },
    ),
    300,
  );
});

test('bits take the room that their chances say', () => {
  const encoder = new Encoder();
  for (let bit = 0; bit < 8000; bit++) encoder.code((CERTAIN * 7) / 8, Number(bit % 8 > 0));
  const entropy = 1000 * (3 + 7 * Math.log2(8 / 7));
  expect(encoder.finish().length - entropy / 8).toBeLessThan(2);
});

function throughModel(text, mostBytes) {
  const encoder = new Encoder();
  new TextModel('the hole\0').code(encoder, text, Infinity);
  return new TextModel('the hole\0').code(new Decoder(encoder.finish()), '', mostBytes);
}

test.each(['', 'the hole', 'Zoë 池 🏌️ \0 "x"'])('the text %j comes back', (text) => {
  expect(throughModel(text, 100)).toBe(text);
});

test('a text is not read beyond its limit', () => {
  expect([throughModel('aaaaa', 5), throughModel('aaaaaa', 5)]).toEqual(['aaaaa', null]);
});

test('a model that is reset writes what a newly trained one does, whatever it has read before', () => {
  const written = (model, text) => {
    const encoder = new Encoder();
    model.code(encoder, text, Infinity);
    return encoder.finish();
  };
  const [trained, used] = [new TextModel('hole: the 18th'), new TextModel('')];
  for (const text of ['green: C11, cup: C12', 'the hole: 18'])
    expect(written(used.resetTo(trained), text)).toEqual(written(new TextModel('hole: the 18th'), text));
});

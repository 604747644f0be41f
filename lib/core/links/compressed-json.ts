/** The content of a link that has no map. */
import { once } from 'es-toolkit';
import { Decoder, Encoder } from '../compression/bit-coder';
import { TextModel } from '../compression/text-model';
import { MOST_TEXT_BYTES } from './compressed-fields';
import { RESULT_TRAINING_TEXT } from './training-texts';

const models = once(() => ({ trained: new TextModel(RESULT_TRAINING_TEXT), inUse: new TextModel('') }));

/** An organizer reads hundreds of links at once, so the model is trained once, and its large tables are used again. */
function freshModel(): TextModel {
  const { trained, inUse } = models();
  return inUse.resetTo(trained);
}

/** Returns null if there is too much text. */
export function compressJson(value: unknown): Uint8Array | null {
  const encoder = new Encoder();
  const text = freshModel().code(encoder, JSON.stringify(value), MOST_TEXT_BYTES);
  return text === null ? null : encoder.finish();
}

/** Throws if the bytes are not those of any value. */
export const expandJson = (bytes: Uint8Array): unknown =>
  JSON.parse(freshModel().code(new Decoder(bytes), '', MOST_TEXT_BYTES) ?? '');

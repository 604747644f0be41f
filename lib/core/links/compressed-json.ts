/** The content of a link that has no map. */
import { Decoder, Encoder } from '../compression/bit-coder';
import { TextModel } from '../compression/text-model';
import { MOST_TEXT_BYTES } from './compressed-fields';
import { RESULT_TRAINING_TEXT } from './training-texts';

/** Returns null if there is too much text. */
export function compressJson(value: unknown): Uint8Array | null {
  const encoder = new Encoder();
  const text = new TextModel(RESULT_TRAINING_TEXT).code(encoder, JSON.stringify(value), MOST_TEXT_BYTES);
  return text === null ? null : encoder.finish();
}

/** Throws if the bytes are not those of any value. */
export const expandJson = (bytes: Uint8Array): unknown =>
  JSON.parse(new TextModel(RESULT_TRAINING_TEXT).code(new Decoder(bytes), '', MOST_TEXT_BYTES) ?? '');

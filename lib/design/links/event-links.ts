/** An event goes out as an invitation, and a round comes back as a result. */
import { readFormat } from '../../core/file/format';
import { accept, type Result } from '../../core/file/problem';
import { Decoder, Encoder } from '../../core/packing/bit-coder';
import { TextModel } from '../../core/packing/text-model';
import type { GolfEvent } from '../../golf/events/event';
import { EVENT_FORMAT, termsFields } from '../../golf/events/event-file';
import { RESULT_SCHEMA, type RoundResult } from '../../golf/events/result';
import { withoutPictures } from '../pictures';
import { withoutUnshown } from '../unshown';
import { dataOf, linkTo, type Parcel, unlessDamaged } from './envelope';
import { MOST_TEXT_BYTES, unpackFields } from './packed-fields';
import { RESULT_PRIMER } from './primers';
import { packDesign } from './share';

/** It holds all that play depends on, and nobody's name or score. Only a tester needs the designer's notes. */
export function invitationLink(event: GolfEvent, address: string): Result<string> {
  const course = {
    ...withoutPictures(withoutUnshown(event.course, event.holes)),
    ...(!event.isPlaytest && { notes: '' }),
  };
  const data = packDesign('invitation', course, { name: event.name, ...termsFields(event) });
  return data.ok ? accept(linkTo(address, data.value)) : data;
}

export const invitationIn = ({ bytes }: Parcel): Result<GolfEvent> =>
  unlessDamaged(() => {
    const { design, more } = unpackFields(bytes);
    const fields = { ...more, format: EVENT_FORMAT.id, version: 1, guest: true, course: design };
    return readFormat(JSON.stringify(fields), [EVENT_FORMAT]);
  });

export function resultLink({ key, id, event, name, accuracy, answers }: RoundResult, address: string): string {
  const encoder = new Encoder();
  new TextModel(RESULT_PRIMER).code(
    encoder,
    JSON.stringify({ key, id, event, name, accuracy, answers }),
    MOST_TEXT_BYTES,
  );
  return linkTo(address, dataOf({ kind: 'result', bytes: encoder.finish() }));
}

export const resultIn = ({ bytes }: Parcel): Result<RoundResult> =>
  unlessDamaged(() => {
    const text = new TextModel(RESULT_PRIMER).code(new Decoder(bytes), '', MOST_TEXT_BYTES);
    return accept(RESULT_SCHEMA.parse(JSON.parse(text ?? '')));
  });

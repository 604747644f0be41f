/** An event goes out as an invitation, and a round comes back as a result. */
import { readFormat } from '../../core/file/format';
import { accept, Refusal, type Result } from '../../core/file/problem';
import type { GolfEvent } from '../../golf/events/event';
import { EVENT_FORMAT, termsFields } from '../../golf/events/event-file';
import { RESULT_SCHEMA, type RoundResult } from '../../golf/events/result';
import { withoutPictures } from '../pictures';
import { withoutUnshown } from '../unshown';
import { linkOf, linkTo, type Parcel, unlessDamaged } from './envelope';
import { unpackFields } from './packed-fields';
import { packJson, unpackJson } from './packed-json';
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
  const bytes = packJson({ key, id, event, name, accuracy, answers });
  if (!bytes) throw new Refusal('This round is too long for a link.');
  return linkOf(address, { kind: 'result', bytes });
}

export const resultIn = ({ bytes }: Parcel): Result<RoundResult> =>
  unlessDamaged(() => accept(RESULT_SCHEMA.parse(unpackJson(bytes))));

/** An event goes out as an invitation, and a round comes back as a result. */
import { omit } from 'es-toolkit';
import { readFormat } from '../../core/file/format';
import { accept, Refusal, type Result } from '../../core/file/problem';
import { compressDesign } from '../../core/links/compressed-design';
import { expandFields } from '../../core/links/compressed-fields';
import { compressJson, expandJson } from '../../core/links/compressed-json';
import { type LinkPayload, linkOf, linkTo, unlessDamaged } from '../../core/links/envelope';
import { writeCourse } from '../course/write';
import type { GolfEvent } from '../events/event';
import { EVENT_FORMAT, termsFields } from '../events/event-file';
import { RESULT_SCHEMA, type RoundResult } from '../events/result';
import { COURSE_SHARING } from './sharing';
import { shownCourse } from './shown';

/** It holds all that play depends on, and nobody's name or score. Only a tester needs the designer's notes. */
export function invitationLink(event: GolfEvent, address: string): Result<string> {
  const shown = omit(shownCourse(event.course, event.holes), ['logo', 'cover', 'records', 'plan', 'dedication']);
  const course = { ...COURSE_SHARING.withoutPictures(shown), ...(!event.isPlaytest && { notes: '' }) };
  const terms = { name: event.name, ...termsFields(event) };
  const data = compressDesign('invitation', writeCourse(COURSE_SHARING.forLink(course)), terms);
  return data.ok ? accept(linkTo(address, data.value)) : data;
}

export const invitationIn = ({ bytes }: LinkPayload): Result<GolfEvent> =>
  unlessDamaged(() => {
    const { design, more } = expandFields(bytes);
    const fields = { ...more, format: EVENT_FORMAT.id, version: 1, guest: true, course: design };
    return readFormat(JSON.stringify(fields), [EVENT_FORMAT]);
  });

export function resultLink({ key, id, event, name, accuracy, answers }: RoundResult, address: string): string {
  const bytes = compressJson({ key, id, event, name, accuracy, answers });
  if (!bytes) throw new Refusal('This round is too long for a link.');
  return linkOf(address, { kind: 'result', bytes });
}

export const resultIn = ({ bytes }: LinkPayload): Result<RoundResult> =>
  unlessDamaged(() => accept(RESULT_SCHEMA.parse(expandJson(bytes))));

import * as z from 'zod';
import { aboutShape, designFields, readAbout } from '../../core/file/about';
import { group, list, optional, text } from '../../core/file/fields';
import { checkShape, type Fields, type FileFormat, readEmbedded } from '../../core/file/format';
import { EVENT_FORMAT, eventFields } from './event-file';
import { TOUR_MIGRATIONS } from './migrations';
import { changeCount, READER_MARGIN } from './player-lines';
import { MOST_EVENTS, type Tour } from './tour';

const FORMAT_ID = 'hexlinks-tour';

const tourSchema = group('a tour', {
  ...aboutShape(FORMAT_ID),
  renames: changeCount,
  player: optional(text()),
  events: list(z.unknown(), 'events', 0, READER_MARGIN * MOST_EVENTS),
});

export const TOUR_FORMAT: FileFormat<Tour> = {
  id: FORMAT_ID,
  migrations: TOUR_MIGRATIONS,
  build(input, diagnostics) {
    const fields = checkShape(tourSchema, input, diagnostics);
    if (!fields) return null;
    const events = fields.events.flatMap(
      (json, index) => readEmbedded(['events', index], json, EVENT_FORMAT, diagnostics) ?? [],
    );
    if (new Set(events.map(({ key }) => key)).size < events.length)
      diagnostics.error(['events'], 'Two events have the same key.');
    const about = readAbout('tour', fields, tourSchema.shape, diagnostics);
    return { ...about, renames: fields.renames ?? 0, events, player: fields.player ?? '' };
  },
};

export const tourFields = (tour: Tour): Fields =>
  designFields(TOUR_FORMAT, tour, {
    renames: tour.renames || undefined,
    player: tour.player || undefined,
    events: tour.events.map(eventFields),
  });

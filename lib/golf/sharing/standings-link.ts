/** The standings of an event or a tour go back to its players as a link. It holds the table, and no course or shot. */
import * as z from 'zod';
import { accept, type Result, refuse } from '../../core/file/problem';
import { compressJson, expandJson } from '../../core/links/compressed-json';
import { type LinkPayload, LONGEST_DATA, linkOf, unlessDamaged } from '../../core/links/envelope';
import { EVENT_COMPETITIONS } from '../events/event';
import type { Standings } from '../events/standings';

/** A row is a list, as the names of its fields would take more room than their values. A place of 0 is none. */
const rowSchema = z
  .tuple([z.string(), z.int(), z.boolean(), z.boolean(), z.array(z.string()).length(2), z.array(z.int().nullable())])
  .transform(([name, place, isTied, isBot, totals, details]) => ({
    name,
    isBot,
    ...(place > 0 && { place, isTied }),
    totals,
    details,
  }));

const standingsSchema = z
  .object({
    title: z.string(),
    competition: z.enum([...EVENT_COMPETITIONS, 'tour']),
    columns: z.array(z.int()),
    pars: z.array(z.int()),
    unfinished: z.int(),
    rows: z.array(rowSchema),
    handicaps: z.array(z.int()).optional(),
  })
  .transform(({ rows, handicaps = [], ...standings }) => ({
    ...standings,
    rows: rows.map((row, at) => ({ ...row, ...(handicaps[at] > 0 && { handicap: handicaps[at] }) })),
  }));

/** Returns the link for an empty address. */
export function standingsLink(standings: Standings): Result<string> {
  const rows = standings.rows.map(({ name, place = 0, isTied = false, isBot = false, totals, details }) => [
    name,
    place,
    isTied,
    isBot,
    totals,
    details,
  ]);
  const handicaps = standings.rows.map(({ handicap = 0 }) => handicap);
  const bytes = compressJson({ ...standings, rows, ...(handicaps.some(Boolean) && { handicaps }) });
  const path = bytes && linkOf('', { kind: 'standings', bytes });
  return path && path.length <= LONGEST_DATA
    ? accept(path)
    : refuse('These standings are too long for a link. Print them as a PDF, and send that.');
}

export const standingsIn = ({ bytes }: LinkPayload): Result<Standings> =>
  unlessDamaged(() => accept(standingsSchema.parse(expandJson(bytes))));

/** Brings the language files of earlier releases up to date. */
import type { Migration } from '../file/format';
import { isRecord } from '../objects';

/** Version 1 had a clipped twin of most rules, words for mixed hexes, and a sentence for each house rule. */
const RETIRED =
  /\.brief$|^boxes\.\w+\.hint$|^(ground|figure)\.mixed|^local\.(?!title$)|^(difficulty\.name|ground\.fringe|step\.club\.escape|step\.draw\.fluff)$/;

/** Tips had a number with one decimal. */
const DECIMAL = /\{\s*amount\s*,\s*number\s*,\s*::\.0\s*\}/g;

/**
 * A player's card now has the full rules without their pictures, so some phrases have to say more than they did. They
 * are put together from the old ones that said it. Where one of those is missing, English stands in.
 */
function rewritten(old: Record<string, unknown>): Record<string, string | undefined> {
  const phrase = (key: string): string | undefined => {
    const value = old[key];
    return typeof value === 'string' && value.trim() ? value : undefined;
  };
  const joined = (...parts: (string | undefined)[]): string | undefined =>
    parts.includes(undefined) ? undefined : parts.join(' ');
  const wayOut = phrase('step.club.escape');
  return {
    'tip.hazard': phrase('tip.hazard')?.replace(DECIMAL, '{halves, plural, =0 {<½} =1 {½} =2 {1} other {>1}}'),
    'tip.mean': phrase('tip.mean')?.replace(DECIMAL, '{least}–{most}'),
    'step.draw': joined(phrase('step.draw.fluff'), phrase('step.draw')),
    'step.draw.curve': phrase('figure.curve'),
    'step.draw.trees': phrase('figure.trees'),
    'ground.trees': joined(wayOut && `{checks, select, yes {${wayOut}} other {}}`, phrase('ground.trees')),
    'ground.water': phrase('ground.water.brief'),
    // It told of peepholes, which maps no longer have.
    'ground.scenery': undefined,
    'darts.scoring': joined(...['ready', 'add', 'multiply', 'subtract'].map((name) => phrase(`darts.${name}`))),
  };
}

const toOneTextForEachRule: Migration = (fields) => {
  if (!isRecord(fields.phrases)) return fields;
  const phrases = Object.entries({ ...fields.phrases, ...rewritten(fields.phrases) });
  return { ...fields, phrases: Object.fromEntries(phrases.filter(([key]) => !RETIRED.test(key))) };
};

export const MIGRATIONS: readonly Migration[] = [toOneTextForEachRule];

import { Grid2x2Check } from 'lucide-react';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import type { LayoutFieldsProps, PrintControls, PrintFieldsProps, RemedyProps } from '@/app/_shell/sport-screens';
import { Button } from '@/app/_ui/Button';
import { choicesOf } from '@/app/_ui/choices';
import { Folded } from '@/app/_ui/Folded';
import { bindFields, type Choice, NumberField, Segments, Select } from '@/app/_ui/fields';
import { showDialog } from '@/app/_ui/notices';
import { inEnglish } from '@/lib/core/language/catalog';
import type { PaperName } from '@/lib/core/print/paper';
import type { Course } from '@/lib/golf/course/course';
import { holesOf } from '@/lib/golf/course/holes-of-course';
import { isLandscape } from '@/lib/golf/course/pages';
import { DIFFICULTIES } from '@/lib/golf/course/terrain';
import {
  type CARD_RULES,
  COURSE_OPTIONS,
  type CourseOptions,
  difficultyOf,
  isHalved,
  MOST_CARD_PLAYERS,
  POSTER_HEX_MM,
} from '@/lib/golf/print/options';
import { SMALL_HEXES } from '@/lib/golf/print/sheet-sizes';
import { rulesOf } from '@/lib/golf/rules/house-rules';
import { hasWind } from '@/lib/golf/rules/wind';
import { CARD_KINDS, type CardKind, isForPairs } from '@/lib/golf/teaching/card-kinds';
import { UNIT_CHOICES } from '../use-length-unit';
import { WindsField } from '../WindsField';
import { HandicapFields } from './HandicapFields';
import { CourseImageFields } from './ImageFields';

export const LAYOUT_CHOICES: Choice<CourseOptions['layout']>[] = [
  ['sheet', 'Page per sheet'],
  ['hole', 'Page per hole'],
  ['two-up', 'Two to a page'],
  ['booklet', 'Folded booklet'],
  ['poster', 'Poster'],
];

const CARD_CHOICES = CARD_KINDS.map((kind): Choice<CardKind> => [kind, inEnglish(`game.${kind}.title`)]);

const CARD_RULE_CHOICES: Choice<(typeof CARD_RULES)[number]>[] = [
  ['auto', 'As suits the course'],
  ['full', 'All the rules'],
  ['lesson', 'Only the newest, in pictures'],
];

function LayoutFields({ options, onChange, needsWholePages }: LayoutFieldsProps<Course>): ReactNode {
  const field = bindFields(options, onChange);
  const { layout } = options;
  const layouts = LAYOUT_CHOICES.filter(
    ([each]) => each === layout || !(needsWholePages && isHalved({ layout: each })),
  );
  const isPaired = isForPairs(options.competition);
  return (
    <>
      <div className="pair">
        <Select label="Layout" choices={layouts} {...field('layout')} />
        <Select
          label={isPaired ? 'Pairs on a sheet' : 'Players on a sheet'}
          choices={choicesOf(Array.from({ length: MOST_CARD_PLAYERS }, (_, index) => index + 1))}
          {...field('players')}
        />
      </div>
      {layout === 'poster' && (
        <NumberField
          label="Hex size, in mm"
          isLive
          min={POSTER_HEX_MM.least}
          max={POSTER_HEX_MM.most}
          step={0.5}
          {...field('hexMm')}
        />
      )}
      {layout === 'booklet' && (
        <p className="muted">
          Print on both sides, flipped on the short edge. Then fold the stack in half, cover outside.
        </p>
      )}
    </>
  );
}

function RareFields({ designs, options, onChange }: PrintFieldsProps<Course>): ReactNode {
  const field = bindFields(options, onChange);
  const { defaults } = COURSE_OPTIONS;
  const { card = defaults.card, handicaps = [] } = options;
  const isInUse =
    options.competition !== defaults.competition ||
    difficultyOf(options) !== difficultyOf(defaults) ||
    options.winds !== defaults.winds ||
    card !== defaults.card ||
    handicaps.length > 0;
  return (
    <Folded title="More options" isInUse={isInUse}>
      <div className="pair">
        <Select label="Scorecards for" choices={CARD_CHOICES} {...field('competition')} />
        <Select
          label="Difficulty"
          choices={choicesOf(DIFFICULTIES)}
          {...field('mixed')}
          value={difficultyOf(options)}
        />
      </div>
      <Select label="Rules on the card" choices={CARD_RULE_CHOICES} {...field('card')} value={card} />
      {options.competition !== 'speed' && <HandicapFields designs={designs} options={options} onChange={onChange} />}
      {designs.some((course) => holesOf(course).some(({ hole }) => hole.lengthM)) && (
        <Segments label="Lengths in" choices={UNIT_CHOICES} {...field('units')} value={options.units ?? 'meters'} />
      )}
      {designs.some((course) => hasWind(rulesOf(course))) && (
        <WindsField placeholder="Left blank for the players to roll" {...field('winds')} />
      )}
    </Folded>
  );
}

const FitDialog = dynamic(() => import('../FitDialog').then((each) => each.FitDialog));

/** This is the paper that half of another one is, or the nearest to it. */
const HALVES: Partial<Record<PaperName, PaperName>> = { a3: 'a4', tabloid: 'letter' };

function FitButton({ workspace, warnings, options, onChange }: RemedyProps<Course>): ReactNode {
  if (!warnings.some((warning) => warning.startsWith(SMALL_HEXES))) return null;
  const props =
    options.layout === 'two-up'
      ? { paper: HALVES[options.paper] ?? 'a5' }
      : { paper: options.paper, onFitted: (paper: PaperName) => onChange({ ...options, paper }) };
  return (
    <Button icon={Grid2x2Check} onClick={() => showDialog(<FitDialog workspace={workspace} {...props} />)}>
      Fit the pages
    </Button>
  );
}

export const COURSE_PRINT_CONTROLS: PrintControls<Course> = {
  ownParts: ['overview'],
  usualParts: ({ sheets, plan }) => (plan ? ['cover', 'overview'] : sheets.some(isLandscape) ? ['overview'] : []),
  Remedy: FitButton,
  Layout: LayoutFields,
  More: RareFields,
  Image: CourseImageFields,
};

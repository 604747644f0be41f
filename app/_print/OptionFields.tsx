import { type ReactNode, useState } from 'react';
import { WindsField } from '@/app/_golf/WindsField';
import { draftOfNames, listedIn, type RosterDraft } from '@/app/_shell/roster/draft';
import { RosterField } from '@/app/_shell/roster/RosterField';
import { AddressField } from '@/app/_ui/AddressField';
import { choicesOf, PAPER_CHOICES } from '@/app/_ui/choices';
import { Folded } from '@/app/_ui/Folded';
import { type Choice, NumberField, Segments, Select, Toggle } from '@/app/_ui/fields';
import { Section } from '@/app/_ui/WorkScreen';
import { STYLES } from '@/lib/core/drawing/palette';
import { ORIENTATIONS, PARTS, type Part } from '@/lib/core/print/options';
import { DEFAULT_PRINT_OPTIONS, type PrintOptions } from '@/lib/design/print/options';
import { designsIn, type Printable } from '@/lib/design/print/printable';
import { DIFFICULTIES } from '@/lib/golf/course/terrain';
import { isHalved, MOST_CARD_PLAYERS, POSTER_HEX_MM } from '@/lib/golf/print/options';
import { rulesOf } from '@/lib/golf/rules/house-rules';
import { hasWind } from '@/lib/golf/rules/wind';
import { CARD_KINDS } from '@/lib/golf/teaching/card-kinds';
import { LanguageField } from './LanguageField';

export const LAYOUT_CHOICES: Choice<PrintOptions['layout']>[] = [
  ['sheet', 'Page per sheet'],
  ['hole', 'Page per hole'],
  ['two-up', 'Two to a page'],
  ['booklet', 'Folded booklet'],
  ['poster', 'Poster'],
];

const MIXED_CHOICES: Choice<PrintOptions['mixed']>[] = [
  ['drawn', 'As drawn'],
  ...DIFFICULTIES.map((each): Choice<typeof each> => [each, `As ${each} reads it`]),
];

const PART_NAMES: Record<Part, string> = {
  cover: 'Cover',
  rules: 'Rules',
  scorecards: 'Scorecards',
  notes: 'Notes',
  report: 'Report',
  qr: 'QR code',
  credits: 'Credits',
};

const RARE_OPTIONS = ['competition', 'mixed', 'winds'] as const;

interface FieldsProps {
  subject: Printable;
  options: PrintOptions;
  onChange: (options: PrintOptions) => void;
}

/** Passes on the names of a list as it is typed. */
function NamesField({ value, onChange }: { value: readonly string[]; onChange: (names: string[]) => void }): ReactNode {
  const [draft, setDraft] = useState(() => draftOfNames(value));
  const changeDraft = (changed: RosterDraft): void => {
    setDraft(changed);
    onChange(listedIn(changed).map(({ name }) => name));
  };
  return (
    <Folded title={`A set for each name${value.length > 0 ? ` (${value.length})` : ''}`} isInUse={value.length > 0}>
      <RosterField draft={draft} onChange={changeDraft} />
    </Folded>
  );
}

/** What every print has. */
export function PaperFields({ options, onChange }: Omit<FieldsProps, 'subject'>): ReactNode {
  const change = (fields: Partial<PrintOptions>): void => onChange({ ...options, ...fields });
  return (
    <>
      <div className="pair">
        <Select label="Paper" choices={PAPER_CHOICES} value={options.paper} onChange={(paper) => change({ paper })} />
        <Select
          label="Orientation"
          choices={choicesOf(ORIENTATIONS)}
          value={options.orientation}
          onChange={(orientation) => change({ orientation })}
        />
      </div>
      <Segments
        label="Style"
        choices={choicesOf(STYLES)}
        value={options.style}
        onChange={(style) => change({ style })}
      />
      <LanguageField value={options.language ?? 'en'} onChange={(language) => change({ language })} />
    </>
  );
}

export function OptionFields({ subject, options, onChange }: FieldsProps): ReactNode {
  const bound = <Name extends keyof PrintOptions>(
    name: Name,
  ): { value: PrintOptions[Name]; onChange: (value: PrintOptions[Name]) => void } => ({
    value: options[name],
    onChange: (value) => onChange({ ...options, [name]: value }),
  });
  const { layout, include } = options;
  const courses = designsIn(subject).filter((design) => design.kind === 'course');
  const isCourse = courses.length > 0;
  const isBooklet = isCourse && layout === 'booklet';
  const always: readonly Part[] = subject.kind === 'pack' ? ['cover', 'rules', 'credits'] : isBooklet ? ['cover'] : [];
  // A board prints at its true size, which half a page cannot hold.
  const hasBoard = courses.length < designsIn(subject).length;
  const layouts = LAYOUT_CHOICES.filter(([each]) => each === layout || !(hasBoard && isHalved({ layout: each })));
  const isPaired = options.competition === 'foursomes' || options.competition === 'four-ball';
  const toggle = (part: Part, isOn: boolean): void =>
    bound('include').onChange(PARTS.filter((each) => (each === part ? isOn : include.includes(each))));
  return (
    <>
      <PaperFields options={options} onChange={onChange} />
      {isCourse && (
        <>
          <div className="pair">
            <Select label="Layout" choices={layouts} {...bound('layout')} />
            <Select
              label={isPaired ? 'Pairs on a sheet' : 'Players on a sheet'}
              choices={choicesOf(Array.from({ length: MOST_CARD_PLAYERS }, (_, index) => index + 1))}
              {...bound('players')}
            />
          </div>
          {layout === 'poster' && (
            <NumberField
              label="Hex size, in mm"
              isLive
              min={POSTER_HEX_MM.least}
              max={POSTER_HEX_MM.most}
              step={0.5}
              {...bound('hexMm')}
            />
          )}
          {isBooklet && (
            <p className="muted">
              Print on both sides, flipped on the short edge. Then fold the stack in half, cover outside.
            </p>
          )}
        </>
      )}
      <Section title="Also print">
        <div className="pair" style={{ gap: 0 }}>
          {PARTS.filter((part) => !always.includes(part)).map((part) => (
            <Toggle
              key={part}
              label={PART_NAMES[part]}
              value={include.includes(part)}
              onChange={(isOn) => toggle(part, isOn)}
            />
          ))}
        </div>
        {![...always, ...include].includes('rules') && (
          <p className="muted">New to the game? The rules teach it in pictures.</p>
        )}
        {include.includes('qr') && <AddressField {...bound('address')} />}
      </Section>
      {isCourse && (
        <Folded
          title="More options"
          isInUse={RARE_OPTIONS.some((name) => options[name] !== DEFAULT_PRINT_OPTIONS[name])}
        >
          <div className="pair">
            <Select label="Scorecards for" choices={choicesOf(CARD_KINDS)} {...bound('competition')} />
            <Select label="Mixed hexes" choices={MIXED_CHOICES} {...bound('mixed')} />
          </div>
          {courses.some((course) => hasWind(rulesOf(course))) && (
            <WindsField placeholder="Left blank for the players to roll" {...bound('winds')} />
          )}
        </Folded>
      )}
      <NamesField value={options.names ?? []} onChange={bound('names').onChange} />
    </>
  );
}

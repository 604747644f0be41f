import { difference } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import { inputFromNames, listedIn, type RosterInput } from '@/app/_shell/roster/input';
import { RosterField } from '@/app/_shell/roster/RosterField';
import type { AllPrintControls } from '@/app/_shell/sport-screens';
import { AddressField } from '@/app/_ui/AddressField';
import { choicesOf, PAPER_CHOICES } from '@/app/_ui/choices';
import { Folded } from '@/app/_ui/Folded';
import { bindFields, Segments, Select, Toggle } from '@/app/_ui/fields';
import { Section } from '@/app/_ui/ScreenLayout';
import { STYLES } from '@/lib/core/drawing/palette';
import { ORIENTATIONS, PARTS, type PrintPart } from '@/lib/core/print/options';
import { designsIn, type Printable } from '@/lib/work/print/printable';
import { ALL_SPORTS, type PrintOptions } from '@/lib/work/sports';
import { LanguageField } from './LanguageField';

const PART_NAMES: Record<PrintPart, string> = {
  cover: 'Cover',
  overview: 'Overview',
  rules: 'Rules',
  scorecards: 'Scorecards',
  notes: 'Notes',
  records: 'How it was made',
  report: 'Report',
  qr: 'QR code',
  credits: 'Credits',
};

interface FieldsProps {
  options: PrintOptions;
  onChange: (options: PrintOptions) => void;
}

/** Passes on the names of a list as it is typed. */
function NamesField({ value, onChange }: { value: readonly string[]; onChange: (names: string[]) => void }): ReactNode {
  const [input, setInput] = useState(() => inputFromNames(value));
  const changeInput = (changed: RosterInput): void => {
    setInput(changed);
    onChange(listedIn(changed).map(({ name }) => name));
  };
  return (
    <Folded title={`A set for each name${value.length > 0 ? ` (${value.length})` : ''}`} isInUse={value.length > 0}>
      <RosterField input={input} onChange={changeInput} />
    </Folded>
  );
}

/** Shows the options that every print has. */
export function PaperFields({ options, onChange }: FieldsProps): ReactNode {
  const field = bindFields(options, onChange);
  return (
    <>
      <div className="pair">
        <Select label="Paper" choices={PAPER_CHOICES} {...field('paper')} />
        <Select label="Orientation" choices={choicesOf(ORIENTATIONS)} {...field('orientation')} />
      </div>
      <Segments label="Style" choices={choicesOf(STYLES)} {...field('style')} />
      <LanguageField value={options.language ?? 'en'} onChange={field('language').onChange} />
    </>
  );
}

interface OptionFieldsProps extends FieldsProps {
  subject: Printable;
  controls: AllPrintControls;
}

export function OptionFields({ subject, options, onChange, controls }: OptionFieldsProps): ReactNode {
  const field = bindFields(options, onChange);
  const { include } = options;
  const sports = ALL_SPORTS.map((sport) => ({
    ...sport,
    ...controls[sport.kind],
    designs: designsIn(subject).filter(({ kind }) => kind === sport.kind),
  })).filter(({ designs }) => designs.length > 0);
  const needsWholePages = sports.some(({ isTrueSize }) => isTrueSize);
  const isBooklet = sports.some(({ bindingOf }) => bindingOf(options) === 'booklet');
  const always: readonly PrintPart[] =
    subject.kind === 'pack' ? ['cover', 'rules', 'credits'] : isBooklet ? ['cover'] : [];
  const othersParts = ALL_SPORTS.filter(({ kind }) => !sports.some((sport) => sport.kind === kind)).flatMap(
    ({ kind }) => controls[kind].ownParts ?? [],
  );
  const lacked: PrintPart[] = designsIn(subject).some(({ records }) => records) ? [] : ['records'];
  const toggle = (part: PrintPart, isOn: boolean): void =>
    field('include').onChange(PARTS.filter((each) => (each === part ? isOn : include.includes(each))));
  return (
    <>
      <PaperFields options={options} onChange={onChange} />
      {sports.map(
        ({ kind, Layout, designs }) =>
          Layout && <Layout key={kind} {...{ designs, options, onChange, needsWholePages }} />,
      )}
      <Section title="Also print">
        <div className="pair" style={{ gap: 0 }}>
          {difference(PARTS, [...always, ...othersParts, ...lacked]).map((part) => (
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
        {include.includes('qr') && <AddressField {...field('address')} />}
      </Section>
      {sports.map(({ kind, More, designs }) => More && <More key={kind} {...{ designs, options, onChange }} />)}
      <NamesField value={options.names ?? []} onChange={field('names').onChange} />
    </>
  );
}

import { useSearchParams } from 'next/navigation';
import { type ReactNode, useMemo, useState } from 'react';
import { LAYOUT_CHOICES } from '@/app/_golf/print/CourseFields';
import { PaperFields } from '@/app/_print/OptionFields';
import { Printing } from '@/app/_print/Printing';
import { usePrintOptions } from '@/app/_print/use-print-options';
import { AddressField } from '@/app/_ui/AddressField';
import { bindFields, type Choice, Select, Toggle } from '@/app/_ui/fields';
import { newAbout, titleOf } from '@/lib/core/file/about';
import type { EventPrint } from '@/lib/golf/print/event-pages';
import type { OpenEvent } from './open-event';

const PRINTOUTS: Choice<EventPrint['what']>[] = [
  ['sheets', 'Sheets for each player'],
  ['groups', 'Sheets for each group'],
  ['invitation', 'Just the invitation'],
  ['leaderboard', 'The leaderboard'],
];

/** The invitation is no part of a folded booklet, and a class has no wall for 24 posters. */
const LAYOUTS = LAYOUT_CHOICES.filter(([layout]) => layout !== 'booklet' && layout !== 'poster');

export default function EventPrinting({ event, workspace }: OpenEvent): ReactNode {
  const asked = useSearchParams().get('what');
  const [what, setWhat] = useState(PRINTOUTS.find(([each]) => each === asked)?.[0] ?? 'sheets');
  const [options, change] = usePrintOptions(workspace);
  const subject = useMemo(() => ({ ...newAbout('event', titleOf(event)), event, what }), [event, what]);
  if (!options) return null;
  const field = bindFields(options, change);
  const hasSheets = what === 'sheets' || what === 'groups';
  return (
    <Printing id={workspace.id} subject={subject} options={options} onChange={change}>
      {() => (
        <>
          <Select label="What to print" value={what} choices={PRINTOUTS} onChange={setWhat} />
          {hasSheets && event.entries.length === 0 && (
            <p className="muted">With a list of players, each gets a set with their name on it.</p>
          )}
          <PaperFields options={options} onChange={change} />
          {hasSheets && (
            <>
              <Select label="Layout" choices={LAYOUTS} {...field('layout')} />
              <Toggle
                label="The rules, with each set"
                value={options.include.includes('rules')}
                onChange={(isOn) => change({ ...options, include: isOn ? ['rules'] : [] })}
              />
            </>
          )}
          {what !== 'leaderboard' && <AddressField {...field('address')} />}
        </>
      )}
    </Printing>
  );
}

import { union } from 'es-toolkit';
import { type ReactNode, useMemo, useState } from 'react';
import { useShallow } from 'zustand/shallow';
import { PackOrEventBar } from '@/app/_files/PackOrEventBar';
import { Printing } from '@/app/_print/Printing';
import { ownOptions, readStored, withUsualParts } from '@/app/_print/use-print-options';
import { AboutFields, BrandFields } from '@/app/_shell/AboutFields';
import { OpenWork } from '@/app/_shell/OpenWork';
import type { AllPrintControls } from '@/app/_shell/sport-screens';
import { type Designs, useDesigns } from '@/app/_store/use-designs';
import { useWork } from '@/app/_store/use-work';
import type { Workspace } from '@/app/_store/workspace';
import { choicesOf } from '@/app/_ui/choices';
import { Segments } from '@/app/_ui/fields';
import { useLoaded } from '@/app/_ui/use-loaded';
import { loadPrintControls } from '@/app/sports';
import { type TitleFont, USUAL_TITLE_FONT } from '@/lib/core/drawing/font-faces';
import type { Pack } from '@/lib/work/pack';
import { type Design, type PrintOptions, sportOf } from '@/lib/work/sports';
import { Members } from './Members';

const PANELS = ['designs', 'about', 'print'] as const;

const usualFontOf = (first?: Design): TitleFont => (first ? sportOf(first).titleFontOf(first) : USUAL_TITLE_FONT);

interface PackPrintingProps {
  workspace: Workspace<Pack>;
  library: Designs;
  controls: AllPrintControls;
}

function PackPrinting({ workspace, library, controls }: PackPrintingProps): ReactNode {
  const [panel, setPanel] = useState<(typeof PANELS)[number]>('designs');
  const pack = useWork(workspace);
  // The library is read anew after every save, and only a change to these designs is a reason to print again.
  const designs = useShallow((ids: Pack['members']) => ids.flatMap((id) => library.designOf(id) ?? []))(pack.members);
  const subject = useMemo(() => ({ ...pack, designs }), [pack, designs]);
  const stored = useMemo(() => readStored(pack.print), [pack.print]);
  const usualParts = useMemo(
    () => designs.flatMap((design) => controls[design.kind].usualParts?.(design) ?? []),
    [controls, designs],
  );
  const options = useMemo(() => withUsualParts(stored, usualParts), [stored, usualParts]);
  const offered = union(stored.offered, usualParts);
  const change = (next: PrintOptions): void =>
    workspace.edit('Change the print', (each) => ({ ...each, print: { ...ownOptions(next), offered } }), 'print');
  return (
    <Printing id={workspace.id} subject={subject} options={options} onChange={change} controls={controls}>
      {(fields) => (
        <>
          <Segments label="Panel" hideLabel choices={choicesOf(PANELS)} value={panel} onChange={setPanel} />
          {panel === 'designs' && <Members workspace={workspace} {...library} />}
          {panel === 'about' && <AboutFields workspace={workspace} />}
          {panel === 'about' && <BrandFields workspace={workspace} usualFont={usualFontOf(designs[0])} />}
          {panel === 'print' && fields}
        </>
      )}
    </Printing>
  );
}

function PackContents({ workspace }: { workspace: Workspace<Pack> }): ReactNode {
  const { members } = useWork(workspace);
  const [library, controls] = [useDesigns(members), useLoaded(loadPrintControls)];
  // A design that is added later joins the print once it has loaded, but the first print has to be whole.
  const [isReady, setReady] = useState(false);
  if (!isReady && library && members.every((id) => library.designOf(id) !== undefined)) setReady(true);
  return isReady && library && controls && <PackPrinting workspace={workspace} library={library} controls={controls} />;
}

export default function PackScreen(): ReactNode {
  return (
    <OpenWork kinds={['pack']}>
      {(workspace) => (
        <>
          <PackOrEventBar workspace={workspace} />
          <PackContents workspace={workspace} />
        </>
      )}
    </OpenWork>
  );
}

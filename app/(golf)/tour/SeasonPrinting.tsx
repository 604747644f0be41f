import type { ReactNode } from 'react';
import { PaperFields } from '@/app/_print/OptionFields';
import { Printing } from '@/app/_print/Printing';
import { usePrintOptions } from '@/app/_print/use-print-options';
import { useWork } from '@/app/_store/use-work';
import type { Workspace } from '@/app/_store/workspace';
import type { Tour } from '@/lib/golf/events/tour';

export default function SeasonPrinting({ workspace }: { workspace: Workspace<Tour> }): ReactNode {
  const tour = useWork(workspace);
  const [options, change] = usePrintOptions(workspace);
  return (
    options && (
      <Printing id={workspace.id} subject={tour} options={options} onChange={change}>
        {() => <PaperFields options={options} onChange={change} />}
      </Printing>
    )
  );
}

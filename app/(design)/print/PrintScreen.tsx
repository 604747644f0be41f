import { Library } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useMemo } from 'react';
import { Printing } from '@/app/_print/Printing';
import { usePrintOptions } from '@/app/_print/use-print-options';
import type { AllPrintControls } from '@/app/_shell/sport-screens';
import { startPack } from '@/app/_shell/start-pack';
import { useWorkspace } from '@/app/_shell/workspace-context';
import { useWork } from '@/app/_store/use-work';
import { Button } from '@/app/_ui/Button';
import { Folded } from '@/app/_ui/Folded';

export default function PrintScreen({ controls }: { controls?: AllPrintControls }): ReactNode {
  const [workspace, router] = [useWorkspace(), useRouter()];
  const design = useWork(workspace);
  const usualParts = useMemo(() => controls?.[design.kind].usualParts?.(design), [controls, design]);
  const [options, change] = usePrintOptions(workspace, usualParts);
  if (!options || !controls) return null;
  const { Image, Remedy } = controls[design.kind];
  const packButton = (
    <Button icon={Library} onClick={() => startPack(router, { id: workspace.id, design })}>
      Make a pack with other designs
    </Button>
  );
  return (
    <Printing
      id={workspace.id}
      subject={design}
      options={options}
      onChange={change}
      controls={controls}
      publishing={packButton}
    >
      {(fields, addedFonts, warnings) => (
        <>
          {Remedy && <Remedy workspace={workspace} warnings={warnings} options={options} onChange={change} />}
          {fields}
          <Folded title="A picture for the web or a tabletop">
            <Image design={design} options={options} addedFonts={addedFonts} />
          </Folded>
        </>
      )}
    </Printing>
  );
}

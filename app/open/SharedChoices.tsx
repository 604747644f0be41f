import { useRouter } from 'next/navigation';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { MODE_LOOKS, type Mode, pathTo } from '@/app/_shell/routes';
import { saveAllWork } from '@/app/_store/all-work';
import { fingerprintOf } from '@/app/_store/ids';
import { findCopy, noteCopy } from '@/app/_store/own-copies';
import { addUnderOwnName, addWork } from '@/app/_store/workspaces';
import { Button } from '@/app/_ui/Button';
import { Toggle } from '@/app/_ui/fields';
import { useLoaded } from '@/app/_ui/use-loaded';
import type { Design } from '@/lib/work/sports';
import { writeWork } from '@/lib/work/work';

const MODES_IN_ORDER: readonly Mode[] = ['play', 'print', 'edit'];

/** Offers to play, print or edit a shared design. If the link has made a copy before, the buttons lead to that. */
export function SharedChoices({ design }: { design: Design }): ReactNode {
  const router = useRouter();
  const source = useMemo(() => fingerprintOf(writeWork(design)), [design]);
  const copy = useLoaded(useCallback(() => saveAllWork().then(() => findCopy(source)), [source]));
  const [wantsAnother, setWantsAnother] = useState(false);
  const open = async (mode: Mode): Promise<void> => {
    const id = copy && !wantsAnother ? copy : (copy ? await addUnderOwnName(design) : addWork(design)).id;
    noteCopy(source, id);
    router.push(pathTo(mode, id));
  };
  return (
    <>
      <p>
        This {design.kind} was shared with you.{' '}
        {copy && !wantsAnother ? 'You go on with the copy that you already have.' : 'You get a copy of your own.'}
      </p>
      <div className="row wrap">
        {MODES_IN_ORDER.map((mode, index) => (
          <Button
            key={mode}
            look={index === 0 ? 'primary' : 'plain'}
            icon={MODE_LOOKS[mode].icon}
            disabled={copy === undefined}
            onClick={() => open(mode)}
          >
            {MODE_LOOKS[mode].label}
          </Button>
        ))}
      </div>
      {copy && <Toggle label="Make a fresh copy, as it was shared" value={wantsAnother} onChange={setWantsAnother} />}
    </>
  );
}

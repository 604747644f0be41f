import { ScanLine } from 'lucide-react';
import dynamic from 'next/dynamic';
import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { HandInStatusLine } from '@/app/_golf/events/HandInStatusLine';
import type { HandInStatus } from '@/app/_golf/events/hand-in-status';
import { Button } from '@/app/_ui/Button';
import { TextField } from '@/app/_ui/fields';
import { Gradually } from '@/app/_ui/Gradually';
import { Working } from '@/app/_ui/status';
import { useWindowEvent } from '@/app/_ui/use-window-event';
import { MEGABYTE } from '@/lib/core/file/limits';
import { payloadsIn } from '@/lib/core/links/envelope';
import { count } from '@/lib/core/words';
import { heldEntrants } from '@/lib/golf/events/counted';
import type { OpenEvent } from './open-event';
import { ResultCounter } from './result-counter';

const Scanner = dynamic(() => import('./Scanner'));

const LINES_A_FRAME = 50;

function Progress({ counter }: { counter: ResultCounter }): ReactNode {
  const progress = useStore(counter.store, (state) => state.progress);
  return (
    progress && (
      <div className="row">
        <Working text={`Counting ${count(progress.links, 'round')}…`} share={progress.share} />
        <Button onClick={() => counter.cancel()}>Cancel</Button>
      </div>
    )
  );
}

/** Takes result links, pasted anywhere on the screen, typed or scanned, and says what became of each. */
export function ResultCollector(open: OpenEvent): ReactNode {
  const [counter] = useState(() => new ResultCounter(open.workspace, open.event.key));
  useEffect(() => counter.show(), [counter]);
  const statuses = useStore(counter.store, (state) => state.statuses);
  const [typed, setTyped] = useState('');
  const [isScanning, setScanning] = useState(false);
  const receive = (text: string): void => {
    counter.receive(text);
    setTyped('');
  };
  const onPaste = (paste: ClipboardEvent): void => {
    const text = paste.clipboardData?.getData('text/plain') ?? '';
    if (payloadsIn(text).length === 0) return;
    paste.preventDefault();
    receive(text);
  };
  useWindowEvent('paste', onPaste, { capture: true });
  const held = heldEntrants(open.event).flatMap(({ entries }) => entries.map(({ id }) => id));
  const isDecided = (status: HandInStatus): boolean => status.held !== undefined && !held.includes(status.held);
  return (
    <>
      <TextField
        label="Result links"
        lines={2}
        longest={MEGABYTE}
        isVerbatim
        placeholder="Paste one, or a whole chat full of them"
        value={typed}
        onChange={setTyped}
      />
      <div className="row wrap">
        {typed.trim() && (
          <Button look="primary" onClick={() => receive(typed)}>
            Count them
          </Button>
        )}
        <Button icon={ScanLine} aria-pressed={isScanning} onClick={() => setScanning(!isScanning)}>
          Scan codes
        </Button>
      </div>
      {isScanning && <Scanner onText={receive} />}
      <Progress counter={counter} />
      <div className="stack" role="log">
        <Gradually step={LINES_A_FRAME}>
          {[...statuses.entries()].map(
            ([index, status]) =>
              !isDecided(status) && <HandInStatusLine key={statuses.length - index} status={status} />,
          )}
        </Gradually>
      </div>
      <p className="muted">
        Each round is played again here, move by move. That checks the rules, but not whether the dice were honest.
      </p>
    </>
  );
}

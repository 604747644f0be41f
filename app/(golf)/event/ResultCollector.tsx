import { ScanLine } from 'lucide-react';
import dynamic from 'next/dynamic';
import { type ReactNode, useState } from 'react';
import { failed, type HandInStatus, HandInStatusLine, statusOfResult } from '@/app/_golf/events/HandInStatusLine';
import { describeMissing, joinScannedParts } from '@/app/_shell/scanned-parts';
import { Button } from '@/app/_ui/Button';
import { TextField } from '@/app/_ui/fields';
import { useWindowEvent } from '@/app/_ui/use-window-event';
import { MEGABYTE } from '@/lib/core/file/limits';
import type { Result } from '@/lib/core/file/problem';
import { type LinkPayload, payloadsIn } from '@/lib/core/links/envelope';
import { heldEntrants } from '@/lib/golf/events/counted';
import { countResult, type RoundResult } from '@/lib/golf/events/result';
import { eventsIn } from '@/lib/golf/events/tour';
import { resultIn } from '@/lib/golf/sharing/event-links';
import type { OpenEvent } from './open-event';

const Scanner = dynamic(() => import('./Scanner'));

const NO_LINK = 'That holds no link from Hexlinks. A player gets one from “Hand in the round”, after the last hole.';

/** Each result is an undo step of its own, so it is counted in the event as the last result has left it. */
function count({ workspace, event: { key }, edit }: OpenEvent, result: RoundResult): HandInStatus {
  const event = eventsIn(workspace.work).find((each) => each.key === key);
  if (!event) return failed('The event is no longer in the tour.');
  const counted = countResult(event, result);
  edit('Count a round', () => counted.event);
  return statusOfResult(counted, result);
}

function take(open: OpenEvent, read: Result<LinkPayload>): HandInStatus {
  const payload = joinScannedParts(read);
  if (Array.isArray(payload)) return failed(describeMissing(payload));
  if (!payload.ok) return failed(payload.problems[0].message);
  if (payload.value.kind !== 'result')
    return failed('That link holds an invitation, a course or standings, and not a round that was played.');
  const result = resultIn(payload.value);
  return result.ok ? count(open, result.value) : failed(result.problems[0].message);
}

/** Takes result links, pasted anywhere on the screen, typed or scanned, and says what became of each. */
export function ResultCollector(open: OpenEvent): ReactNode {
  const [statuses, setStatuses] = useState<readonly HandInStatus[]>([]);
  const [typed, setTyped] = useState('');
  const [isScanning, setScanning] = useState(false);
  const receive = (text: string): void => {
    const payloads = payloadsIn(text);
    const latest = payloads.length > 0 ? payloads.map((payload) => take(open, payload)) : [failed(NO_LINK)];
    setStatuses((earlier) => [...latest, ...earlier]);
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
      <div className="stack" role="log">
        {[...statuses.entries()].map(
          ([index, status]) => !isDecided(status) && <HandInStatusLine key={statuses.length - index} status={status} />,
        )}
      </div>
      <p className="muted">
        Each round is played again here, move by move. That checks the rules, but not whether the dice were honest.
      </p>
    </>
  );
}

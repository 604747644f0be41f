import { proxy } from 'comlink';
import { createStore } from 'zustand';
import type { CountedResults } from '@/app/_golf/events/count-results';
import { eventLinksWorker } from '@/app/_golf/events/event-links-worker';
import { failed, type HandInStatus } from '@/app/_golf/events/hand-in-status';
import { describeMissing, joinScannedParts } from '@/app/_shell/scanned-parts';
import type { Workspace } from '@/app/_store/workspace';
import { notify } from '@/app/_ui/notices';
import { usefulWorkers } from '@/app/_workers/worker-pool';
import { Refusal, type Result, refuse, unwrap } from '@/lib/core/file/problem';
import { type LinkPayload, payloadsIn } from '@/lib/core/links/envelope';
import { count, messageOf } from '@/lib/core/words';
import type { GolfEvent } from '@/lib/golf/events/event';
import { mergeCopies } from '@/lib/golf/events/merge';
import type { RoundResult } from '@/lib/golf/events/result';
import { type EventOrTour, eventsIn, withEvent } from '@/lib/golf/events/tour';

const NO_LINK = 'That holds no link from Hexlinks. A player gets one from “Hand in the round”, after the last hole.';

/** Starting a worker takes about as long as unpacking this many links. */
const LINKS_FOR_A_WORKER = 12;

/** Unpacking a round takes this share of its time, and playing it again takes the rest. */
const UNPACKING_SHARE = 0.8;

/** A link that holds a round, or the reason why it holds none. */
type Link = Result<LinkPayload>;

function checked(read: Link): Link {
  const link = joinScannedParts(read);
  if (Array.isArray(link)) return refuse(describeMissing(link));
  if (!link.ok || link.value.kind === 'result') return link;
  return refuse('That link holds an invitation, a course or standings, and not a round that was played.');
}

interface CounterState {
  /** The lines of the latest text come first. */
  readonly statuses: readonly HandInStatus[];
  /** This is null while nothing is being counted. */
  readonly progress: { readonly links: number; readonly share: number } | null;
}

/** Counts the result links of one text after another, in workers. Each text makes one undo step. */
export class ResultCounter {
  readonly store = createStore<CounterState>(() => ({ statuses: [], progress: null }));
  private readonly workers = Array.from({ length: usefulWorkers() }, eventLinksWorker);
  private queue = Promise.resolve();
  private isOnScreen = false;

  constructor(
    private readonly workspace: Workspace<EventOrTour>,
    private readonly key: string,
  ) {}

  /** Returns a way to leave. What has been pasted by then is still counted, and a notice says how that went. */
  show(): () => void {
    this.isOnScreen = true;
    return () => {
      this.isOnScreen = false;
      if (!this.store.getState().progress) this.endWorkers();
    };
  }

  receive(text: string): void {
    const payloads = payloadsIn(text);
    const links = payloads.length > 0 ? payloads.map(checked) : [refuse(NO_LINK)];
    this.queue = this.queue
      .then(() => this.count(links))
      .catch((error: unknown) => {
        this.endWorkers();
        return [failed(messageOf(error))];
      })
      .then((statuses) => this.report(statuses));
  }

  cancel(): void {
    this.endWorkers();
    // A canceled call never settles, which also drops all that waits behind it.
    this.queue = Promise.resolve();
    this.report([failed('You canceled the counting, so none of those rounds is counted.')]);
  }

  private get event(): GolfEvent {
    const event = eventsIn(this.workspace.work).find(({ key }) => key === this.key);
    if (!event) throw new Refusal('The event is no longer in the tour.');
    return event;
  }

  private async count(links: readonly Link[]): Promise<readonly HandInStatus[]> {
    this.store.setState({ progress: { links: links.length, share: 0 } });
    const advance = (part: number): void =>
      this.store.setState(({ progress }) => ({
        progress: progress && { ...progress, share: progress.share + part / links.length },
      }));
    const results = await this.unpack(links, () => advance(UNPACKING_SHARE));
    const onEach = proxy(() => advance(1 - UNPACKING_SHARE));
    const counted = await this.workers[0].call((api) => api.countResults(this.event, results, onEach));
    this.keep(counted);
    return counted.statuses;
  }

  private unpack(links: readonly Link[], onEach: () => void): Promise<Result<RoundResult>[]> {
    const workers = this.workers.slice(0, Math.ceil(links.length / LINKS_FOR_A_WORKER));
    return Promise.all(
      links.map(async (link, index) =>
        link.ok ? workers[index % workers.length].call(async (api) => api.resultIn(link.value)).finally(onEach) : link,
      ),
    );
  }

  /** The event may have been edited meanwhile, so the new cards come in as a copy of it. */
  private keep({ entries, statuses }: CountedResults): void {
    const { event } = this;
    const [merged] = eventsIn(unwrap(mergeCopies(event, { ...event, entries })));
    const label = statuses.length > 1 ? 'Count rounds' : 'Count a round';
    this.workspace.edit(label, (work) => withEvent(work, this.key, () => merged));
  }

  private report(latest: readonly HandInStatus[]): void {
    this.store.setState(({ statuses }) => ({ statuses: [...latest, ...statuses], progress: null }));
    if (this.isOnScreen) return;
    this.endWorkers();
    notify(`${latest.filter(({ isGood }) => isGood).length} of ${count(latest.length, 'round')} counted.`);
  }

  private endWorkers(): void {
    for (const worker of this.workers) worker.cancel();
  }
}

import { Flight } from './flight';
import { ENTRY } from './routes';

/** A drafted route is a flight with its aim node in the highest bits. */
export const NODE_SHIFT: u64 = 48;
const ROUTE: usize = sizeof<Flight>();

/** Writes a route at the end of a draft, and returns the new end. The caller can then keep that in a register. */
export function append(end: usize, route: Flight): usize {
  store<Flight>(end, route);
  return end + ROUTE;
}

/** A draft collects the routes of one kind, until they are packed into groups. */
export class RouteDraft {
  private readonly start: usize;
  end: usize;

  /** `inGroup` must be 2 or 4. */
  constructor(
    room: i32,
    private readonly inGroup: usize,
    private readonly routeBytes: usize,
  ) {
    const start = heap.alloc(<usize>room * ROUTE);
    this.start = start;
    this.end = start;
  }

  /** Ends the routes of an aim node, and fills its last group with repeats. */
  @inline closeAt(end: usize): void {
    const last = load<Flight>(end - ROUTE);
    append(append(append(end, last), last), last);
    this.end = end + ((this.start - end) & (this.inGroup * ROUTE - 1));
  }

  get bytes(): usize {
    const length = (this.end - this.start) / ROUTE;
    return (length / this.inGroup) * ENTRY + length * this.routeBytes;
  }

  /** Empties the draft, and returns the end of its list. It may write as much as a whole flight beyond that. */
  packInto(list: usize): usize {
    const routeBytes = this.routeBytes;
    const groupBytes = this.inGroup * ROUTE;
    let next = list;
    for (let group = this.start, end = this.end; group < end; group += groupBytes) {
      store<u16>(next, <u16>(load<Flight>(group) >> NODE_SHIFT));
      next += ENTRY;
      for (let route = group; route < group + groupBytes; route += ROUTE, next += routeBytes)
        store<Flight>(next, load<Flight>(route));
    }
    this.end = this.start;
    return next;
  }
}

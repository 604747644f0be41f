/** Runs jobs one at a time, with a bound on how many may wait, so that memory is bounded too. */
export class JobQueue {
  private admitted = 0;
  /** Each of these starts a job. The first job is running. */
  private readonly line = new Set<() => void>();

  constructor(private readonly capacity: number) {}

  /** Holds a place while `visit` runs, or gives null at once if there is none. */
  async admit<T>(visit: () => Promise<T>): Promise<T | null> {
    if (this.admitted >= this.capacity) return null;
    this.admitted++;
    try {
      return await visit();
    } finally {
      this.admitted--;
    }
  }

  /** Runs a job after all earlier ones. If the signal comes first, it leaves the line and gives null. */
  async inTurn<T>(job: () => Promise<T>, signal: AbortSignal): Promise<T | null> {
    let wake = (): void => undefined;
    const woken = new Promise<void>((resolve) => {
      wake = resolve;
    });
    signal.addEventListener('abort', wake);
    this.line.add(wake);
    try {
      if (this.line.size > 1 && !signal.aborted) await woken;
      return signal.aborted ? null : await job();
    } finally {
      this.line.delete(wake);
      const [first] = this.line;
      first?.();
    }
  }
}

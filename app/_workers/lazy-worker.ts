import { type Remote, wrap } from 'comlink';

/** A worker that starts when it is first needed. Ending it is the one way to stop a long calculation. */
export class LazyWorker<Api> {
  private running: { readonly worker: Worker; readonly api: Remote<Api>; readonly failed: Promise<never> } | null =
    null;

  constructor(private readonly spawn: () => Worker) {}

  /** A call that is canceled never settles. */
  call<T>(use: (api: Remote<Api>) => Promise<T>): Promise<T> {
    if (!this.running) {
      const worker = this.spawn();
      const failed = new Promise<never>((_, reject) => {
        worker.addEventListener('error', () => {
          // One that is ended while it still loads reports an error too.
          if (this.running?.worker !== worker) return;
          this.cancel();
          reject(new Error('The calculation stopped unexpectedly. Try again.'));
        });
      });
      this.running = { worker, api: wrap<Api>(worker), failed };
    }
    return Promise.race([use(this.running.api), this.running.failed]);
  }

  cancel(): void {
    this.running?.worker.terminate();
    this.running = null;
  }
}

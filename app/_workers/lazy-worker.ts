import { type Remote, wrap } from 'comlink';

export type Ask<Api, T> = (api: Remote<Api>) => Promise<T>;

/** This worker starts when it is first needed. Ending it is the one way to stop a long calculation. */
export class LazyWorker<Api> {
  private running: { readonly worker: Worker; readonly api: Remote<Api>; readonly failed: Promise<never> } | null =
    null;

  constructor(private readonly spawn: () => Worker) {}

  /** A call that is canceled never settles. */
  call<T>(ask: Ask<Api, T>): Promise<T> {
    if (!this.running) {
      const worker = this.spawn();
      const failed = new Promise<never>((_, reject) => {
        worker.addEventListener('error', () => {
          // A worker that is ended while it still loads reports an error too.
          if (this.running?.worker !== worker) return;
          this.cancel();
          reject(new Error('The calculation stopped unexpectedly. Try again.'));
        });
      });
      this.running = { worker, api: wrap<Api>(worker), failed };
    }
    return Promise.race([ask(this.running.api), this.running.failed]);
  }

  /** Ends the worker with the answer, which gives its memory back, or else when the signal is aborted. */
  callOnce<T>(ask: Ask<Api, T>, signal?: AbortSignal): Promise<T> {
    signal?.addEventListener('abort', () => this.cancel());
    return this.call(ask).finally(() => this.cancel());
  }

  cancel(): void {
    this.running?.worker.terminate();
    this.running = null;
  }
}

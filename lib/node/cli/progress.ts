const WIDTH = 30;
const EVERY_MS = 100;

/** A bar on standard error, if that is a terminal. */
export class ProgressBar {
  private drawnAt = 0;

  constructor(private readonly label: string) {}

  show(share: number): void {
    if (!process.stderr.isTTY || Date.now() - this.drawnAt < EVERY_MS) return;
    this.drawnAt = Date.now();
    const filled = Math.round(Math.min(1, share) * WIDTH);
    process.stderr.write(
      `\r${this.label} ${'█'.repeat(filled)}${'░'.repeat(WIDTH - filled)} ${Math.floor(share * 100)}%`,
    );
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}

/** Shows a bar while some work runs, and clears it however that ends. Work that gives a promise ends with that. */
export function withProgress<T>(label: string, work: (show: (share: number) => void) => T): T {
  const bar = new ProgressBar(label);
  const clear = (): void => bar.clear();
  let result: T | undefined;
  try {
    bar.show(0);
    result = work((share) => bar.show(share));
    return result;
  } finally {
    if (result instanceof Promise) result.then(clear, clear);
    else clear();
  }
}

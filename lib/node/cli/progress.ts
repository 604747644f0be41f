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

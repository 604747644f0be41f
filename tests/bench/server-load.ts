import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';

const residentMb = (pid) => Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024);

/** Samples a server's memory and its home page for as long as some work lasts. */
export async function underLoad(server, work) {
  const [memory, pageMs] = [[residentMb(server.pid)], []];
  const start = performance.now();
  let ms;
  const done = work().finally(() => {
    ms = performance.now() - start;
  });
  while (ms === undefined) {
    const asked = performance.now();
    await (await fetch(server.url)).arrayBuffer();
    pageMs.push(performance.now() - asked);
    memory.push(residentMb(server.pid));
    await setTimeout(100);
  }
  return { result: await done, ms, mostMb: Math.max(...memory), slowestPageMs: Math.round(Math.max(...pageMs)) };
}

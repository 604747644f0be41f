/** The processor time of some work, in milliseconds. Other programs disturb it less than they do the clock. */
export function cpuMs(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export function medianCpuMs(runs, work) {
  const times = Array.from({ length: runs }, () => cpuMs(work));
  return times.sort((a, b) => a - b)[runs >> 1];
}

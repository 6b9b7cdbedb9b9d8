/** Times some work by the processor, which other programs disturb less than they do the clock. */
export function timed(work) {
  const began = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(began);
  return { result, milliseconds: (user + system) / 1000 };
}

export const millisecondsOf = (work) => timed(work).milliseconds;

import { closeSync, openSync, rmSync } from "node:fs";
import type { Result } from "../../core/result.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

function take(lock: string): boolean {
  try {
    closeSync(openSync(lock, "wx"));
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}

/**
 * Lets one change of a key file run at a time. A second is refused rather than kept waiting, since its ranks
 * would mean other keys by then. A lock is never taken over: its owner may be on another computer.
 */
export async function whileLocked(
  file: string,
  change: () => Promise<Result<string, string>>,
): Promise<Result<string, string>> {
  const lock = `${file}.lock`;
  if (!take(lock)) {
    return {
      ok: false,
      error: `Another change of keys is under way, so nothing was changed. Let it end, and check the ranks before you try again.
If none is running, one was cut short: delete ${lock}, and run this again.`,
    };
  }
  // Node runs this only between two steps, so Ctrl-C cannot stop a save halfway either.
  const leave = (): never => {
    rmSync(lock, { force: true });
    process.exit(1);
  };
  for (const signal of SIGNALS) process.on(signal, leave);
  try {
    return await change();
  } finally {
    rmSync(lock, { force: true });
    for (const signal of SIGNALS) process.off(signal, leave);
  }
}

import { execFileSync } from "node:child_process";

/** The names of what still runs in the process group of a child that was started `detached`. */
export function runningIn(group) {
  return execFileSync("ps", ["-A", "-o", "pgid=,stat=,comm="], { encoding: "utf8" })
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([pgid, state]) => Number(pgid) === group && !state.startsWith("Z"))
    .map(([, , name]) => name);
}

export function endGroup(group, signal) {
  if (runningIn(group).length > 0) process.kill(-group, signal);
}

import { chownSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { BUILT_COMMAND, runCommand } from "../../support/command.ts";
import { scratchFolder } from "../../support/scratch.ts";

export const NOBODY = 65534;

/** A user whose key file holds this text. */
export function userWith(text) {
  const env = { GAME_KEYS: "", XDG_CONFIG_HOME: scratchFolder() };
  const file = join(env.XDG_CONFIG_HOME, "mystere", "game-keys");
  mkdirSync(dirname(file));
  if (text) writeFileSync(file, text);
  return {
    env,
    file,
    start: () => runCommand(undefined, env),
    rotate: (...words) => runCommand(["--rotate", ...words], env),
    /** No file can grow past this many blocks of 512 bytes. As on a full disk, a write can stop halfway. */
    withRoomFor: (blocks, ...args) =>
      runCommand(args, env, [
        "sh",
        "-c",
        `ulimit -f ${blocks}; exec "$0" "$@"`,
        process.execPath,
        BUILT_COMMAND,
      ]),
    saved: (suffix = "") => readFileSync(file + suffix, "utf8").trim(),
  };
}

/** Root may write to a read-only file, so it hands these paths to another user, and acts as that user. */
export async function asOrdinaryUser(paths, act) {
  if (process.geteuid() !== 0) return act();
  for (const path of paths) chownSync(path, NOBODY, NOBODY);
  process.seteuid(NOBODY);
  try {
    return await act();
  } finally {
    process.seteuid(0);
  }
}

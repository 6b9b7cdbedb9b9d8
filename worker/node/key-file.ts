import { randomBytes } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { allOrNothing, writeInPlace } from "./safe-writes.ts";

const OWNER_ONLY = 0o600;

function configurationFolder(): string {
  const { XDG_CONFIG_HOME, APPDATA } = process.env;
  if (XDG_CONFIG_HOME) return XDG_CONFIG_HOME;
  if (process.platform === "win32" && APPDATA) return APPDATA;
  return join(homedir(), process.platform === "darwin" ? "Library/Application Support" : ".config");
}

export function userKeyFile(): string {
  return join(configurationFolder(), "mystere", "game-keys");
}

export function makeKey(): string {
  return randomBytes(32).toString("base64url");
}

/** A file brought back from a backup is often readable by all. Another user's file is shared on purpose. */
function keepPrivate(file: string): void {
  const { uid, mode } = statSync(file);
  if (uid !== process.getuid?.() || !(mode & 0o077)) return;
  try {
    chmodSync(file, OWNER_ONLY);
  } catch {
    // A read-only disk, such as a container's secrets, is no reason not to start.
  }
}

export function readKeyFile(file: string): string {
  const bytes = readFileSync(file);
  keepPrivate(file);
  // Windows PowerShell writes UTF-16.
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes).trim();
}

/** Never replaces a file. Only this user may read it. It waits for the disk, since the keys may be sent next. */
export function createKeyFile(file: string, gameKeys: string): void {
  writeFileSync(file, `${gameKeys}\n`, { mode: OWNER_ONLY, flag: "wx", flush: true });
}

export function writeKeyFile(file: string, gameKeys: string): void {
  if (existsSync(file)) writeInPlace(file, Buffer.from(`${gameKeys}\n`));
  else createKeyFile(file, gameKeys);
}

/** Reads the keys in a file, after making one if there was no file. */
export function readOrMakeKey(file: string): string {
  if (!existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    allOrNothing([file], () => createKeyFile(file, makeKey()));
  }
  return readKeyFile(file);
}

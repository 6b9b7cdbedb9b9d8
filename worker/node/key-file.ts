import { randomBytes } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";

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

/** Reads the keys in a file, after making one if there was no file. Only this user may read it. */
export function readOrMakeKey(file: string): string {
  if (!existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(file, `${randomBytes(32).toString("base64url")}\n`, { mode: OWNER_ONLY, flag: "wx" });
  }
  // A file brought back from a backup is often readable by all.
  if (statSync(file).mode & 0o077) chmodSync(file, OWNER_ONLY);
  const bytes = readFileSync(file);
  // Windows PowerShell writes UTF-16.
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes).trim();
}

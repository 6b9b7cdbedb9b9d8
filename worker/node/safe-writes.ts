import { existsSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { getSystemErrorMap } from "node:util";

/**
 * The file keeps its owner, its mode and its links. It is not emptied first, since a full disk might not give
 * the room back. Blank lines cover the end of the old text, in case the process is killed before the cut.
 */
export function writeInPlace(file: string, bytes: Buffer): void {
  const blankLines = Buffer.alloc(Math.max(statSync(file).size - bytes.length, 0), "\n");
  writeFileSync(file, Buffer.concat([bytes, blankLines]), { flag: "r+", flush: true });
  truncateSync(file, bytes.length);
}

/** If `write` fails, puts these files back as they were, the last one first. */
export function allOrNothing(files: string[], write: () => void): void {
  const copies = files.map((file) => ({ file, bytes: existsSync(file) ? readFileSync(file) : undefined }));
  try {
    write();
  } catch (error) {
    // Another process has just made that file, and it is not ours to delete.
    if ((error as NodeJS.ErrnoException).code === "EEXIST") throw error;
    for (const { file, bytes } of copies.toReversed()) {
      if (!bytes) rmSync(file, { force: true });
      else if (!bytes.equals(readFileSync(file))) writeInPlace(file, bytes);
    }
    throw error;
  }
}

/** Words a refusal by the disk, which does not always name its file. Any other error is a bug, and is thrown again. */
export function describeDiskError(error: unknown, likelyFile: string): string {
  const { errno = 0, path = likelyFile } = error as NodeJS.ErrnoException;
  const [code, cause] = getSystemErrorMap().get(errno) ?? [];
  if (!code) throw error;
  return `Cannot use ${path}: ${cause} (${code}). Mend that, and run this again.`;
}

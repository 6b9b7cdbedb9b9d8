import { existsSync, readdirSync, rmSync } from "node:fs";
import { basename, dirname } from "node:path";
import { splitKeys } from "../../tokens/key-list.ts";
import { readKeyFile, writeKeyFile } from "../key-file.ts";

/** A list of keys as it once stood. Each lies beside the key file, as `.list-1`, `.list-2`, `.list-3-undo`… */
export interface PastList {
  keys: string[];
  /** Whether `undo` made it. */
  isUndo: boolean;
}

export interface KeyHistory {
  /** Oldest first. The last is always the list in the key file. */
  lists: PastList[];
  /** The last list was saved, but the host is not known to have received it. */
  isUnsent: boolean;
  /** The key file was put there by hand, so it may have nothing to do with the earlier lists. */
  isPutByHand: boolean;
}

const LIST_SUFFIX = /^\.list-(\d+)(-undo)?$/;
const unsentFile = (file: string): string => `${file}.unsent`;
const keysIn = (file: string): string[] => (existsSync(file) ? splitKeys(readKeyFile(file)) : []);

export const isSameList = (one: string[], other: string[] = []): boolean => one.join() === other.join();

function numberedFiles(file: string): { path: string; number: number; isUndo: boolean }[] {
  const name = basename(file);
  return readdirSync(dirname(file))
    .flatMap((found) => {
      const match = found.startsWith(name) && LIST_SUFFIX.exec(found.slice(name.length));
      return match ? { path: file + match[0], number: Number(match[1]), isUndo: Boolean(match[2]) } : [];
    })
    .sort((a, b) => a.number - b.number);
}

/** A `.previous` file is read as the oldest list, and is never written. */
function listsOnDisk(file: string): PastList[] {
  return [{ path: `${file}.previous`, isUndo: false }, ...numberedFiles(file)]
    .map(({ path, isUndo }) => ({ keys: keysIn(path), isUndo }))
    .filter(({ keys }) => keys.length > 0);
}

export function readHistory(file: string): KeyHistory {
  const [keys, lists] = [keysIn(file), listsOnDisk(file)];
  const isListed = isSameList(keys, lists.at(-1)?.keys);
  const isUnsent = isSameList(keys, keysIn(unsentFile(file)));
  if (!isListed) lists.push({ keys, isUndo: false });
  return { lists, isUnsent, isPutByHand: !isListed && !isUnsent };
}

function addList(file: string, { keys, isUndo }: PastList): void {
  const number = (numberedFiles(file).at(-1)?.number ?? 0) + 1;
  writeKeyFile(`${file}.list-${number}${isUndo ? "-undo" : ""}`, keys.join(), "wx");
}

/** The key file is written last, once both its old list and its new one have a file of their own. */
export function saveList(file: string, list: PastList): void {
  const keys = keysIn(file);
  if (!isSameList(keys, listsOnDisk(file).at(-1)?.keys)) addList(file, { keys, isUndo: false });
  addList(file, list);
  writeKeyFile(unsentFile(file), list.keys.join());
  writeKeyFile(file, list.keys.join());
}

export function markAsSent(file: string): void {
  rmSync(unsentFile(file));
}

/** For a key file that was deleted, or replaced by hand, since the last rotation. */
export function historyWarning(file: string): string | undefined {
  const latest = existsSync(dirname(file)) ? numberedFiles(file).at(-1) : undefined;
  if (!latest || isSameList(keysIn(latest.path), keysIn(file))) return undefined;
  return `Warning: the last rotation's list is in ${latest.path}, and no longer in ${file}. If that is a slip, copy it back.`;
}

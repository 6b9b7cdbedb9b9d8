import { existsSync, readdirSync, rmSync } from "node:fs";
import { basename, dirname } from "node:path";
import { findKeyFault, splitKeys } from "../../tokens/key-list.ts";
import { createKeyFile, readKeyFile, writeKeyFile } from "../key-file.ts";
import { allOrNothing } from "../safe-writes.ts";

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
  /** The list of the last rotation has since left the key file. */
  hasLostList: boolean;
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

/** A `.previous` file is read as the oldest list, and is never written. A file that was cut short is no list. */
function listsOnDisk(file: string): (PastList & { path: string })[] {
  return [{ path: `${file}.previous`, isUndo: false }, ...numberedFiles(file)]
    .map(({ path, isUndo }) => ({ path, keys: keysIn(path), isUndo }))
    .filter(({ keys }) => !findKeyFault(keys.join()));
}

/** What has happened to the key file since the last list on disk, as lists that have no file yet. */
function listsSince(file: string, onDisk: PastList[]): PastList[] {
  const [keys, last, beforeLast] = [keysIn(file), onDisk.at(-1)?.keys, onDisk.at(-2)?.keys];
  if (isSameList(keys, last)) return [];
  // A list that left the key file unsent may never have been in use. Repeating the one before it calls it off.
  const isCalledOff = beforeLast && isSameList(keysIn(unsentFile(file)), last);
  const since = isCalledOff && !isSameList(keys, beforeLast) ? [beforeLast, keys] : [keys];
  return since.map((keys) => ({ keys, isUndo: false }));
}

/** The file that holds the last rotation's list, if the key file had that list and no longer does. */
function findLostList(file: string): string | undefined {
  const [keys, lists] = [keysIn(file), listsOnDisk(file)];
  const last = lists.at(-1);
  if (last?.path === `${file}.previous` || isSameList(keys, last?.keys)) return undefined;
  const wasNeverMade =
    keys.length > 0 && existsSync(unsentFile(file)) && isSameList(keys, lists.at(-2)?.keys);
  return wasNeverMade ? undefined : last?.path;
}

export function readHistory(file: string): KeyHistory {
  const onDisk = listsOnDisk(file);
  const since = listsSince(file, onDisk);
  const isUnsent = isSameList(keysIn(file), keysIn(unsentFile(file)));
  return {
    lists: [...onDisk, ...since],
    isUnsent,
    isPutByHand: since.length > 0 && !isUnsent,
    hasLostList: findLostList(file) !== undefined,
  };
}

/** The key file is written last, once both its old list and its new one have a file of their own. */
export function saveList(file: string, list: PastList): void {
  const lastNumber = numberedFiles(file).at(-1)?.number ?? 0;
  const pathOf = ({ isUndo }: PastList, index: number): string =>
    `${file}.list-${lastNumber + index + 1}${isUndo ? "-undo" : ""}`;
  const earlier = listsSince(file, listsOnDisk(file));
  allOrNothing([...earlier.map(pathOf), unsentFile(file), pathOf(list, earlier.length), file], () => {
    for (const [index, past] of earlier.entries()) createKeyFile(pathOf(past, index), past.keys.join());
    // The mark comes before the list, so that a killed process leaves no list that passes for sent.
    writeKeyFile(unsentFile(file), list.keys.join());
    createKeyFile(pathOf(list, earlier.length), list.keys.join());
    writeKeyFile(file, list.keys.join());
  });
}

export function markAsSent(file: string): void {
  rmSync(unsentFile(file));
}

/** For a key file that was deleted, or replaced by hand, since the last rotation. */
export function historyWarning(file: string): string | undefined {
  try {
    const lost = findLostList(file);
    return (
      lost &&
      `Warning: the last rotation's list is in ${lost}, and no longer in ${file}. If that is a slip, copy it back.`
    );
  } catch {
    // There may be no folder yet, or the lists may be another user's. Neither is a reason not to start.
    return undefined;
  }
}

import { cpSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { scratchFolder } from "./scratch.ts";

const FOLDERS = ["docs", "scripts", "web", "worker"];
const FILES = [".gitignore", "package.json", "package-lock.json", "tsconfig.json", "wrangler.toml"];

/** As a fresh clone, but already installed. Commands run there leave our own `dist` and `.keys` alone. */
export function copyOfProject() {
  const copy = scratchFolder();
  for (const name of [...FOLDERS, ...FILES]) cpSync(name, join(copy, name), { recursive: true });
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"), "junction");
  return copy;
}

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { runTool, stop } from "./tools.ts";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function onPath(command: string): string[] {
  return (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, command));
}

function findChromium(): string | undefined {
  const windowsFolders = [
    process.env.ProgramFiles,
    process.env["ProgramFiles(x86)"],
    process.env.LOCALAPPDATA,
  ];
  return [
    ...COMMANDS.flatMap(onPath),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ...windowsFolders.flatMap((folder) =>
      folder ? join(folder, "Google/Chrome/Application/chrome.exe") : [],
    ),
    chromium.executablePath(),
  ].find(existsSync);
}

function installChromium(): void {
  if (process.getuid?.() === 0 && onPath("apt-get").some(existsSync)) {
    spawnSync("apt-get", ["update"], { stdio: "inherit" });
    spawnSync("apt-get", ["install", "--yes", "chromium"], { stdio: "inherit" });
  } else {
    runTool("playwright", "install", "--no-shell", "chromium");
  }
}

export function findOrInstallChromium(): string {
  const chosen = process.env.CHROMIUM;
  if (chosen) {
    return [chosen, ...onPath(chosen)].find(existsSync) ?? stop(`CHROMIUM names no file: ${chosen}`);
  }
  if (!findChromium()) installChromium();
  return findChromium() ?? stop("Chromium could not be installed. Install it, or set CHROMIUM to its path.");
}

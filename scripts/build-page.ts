import { build } from "vite";

export const VITE_CONFIG = "web/vite.config.ts";

export async function buildPage(): Promise<void> {
  await build({ configFile: VITE_CONFIG, logLevel: "warn" });
}

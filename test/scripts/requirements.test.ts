import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { expect, test } from "vitest";
import manifest from "../../package.json";
import { packages } from "../../package-lock.json";
import { shellBlocksIn } from "../support/run.ts";

test.each([
  ["18.20.8", false],
  ["20.18.3", false],
  ["20.19.0", true],
  ["21.7.3", false],
  ["22.11.0", false],
  ["22.12.0", true],
  ["24.0.0", true],
])("Node %s may run the commands: %s", (version, isAccepted) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,"node",{value:"${version}"})`;
  // A rotation with no address stops as soon as it starts.
  const { stderr } = spawnSync(process.execPath, ["--import", pretend, "scripts/run.js", "rotate"]);
  expect(`${stderr}`).toContain(isAccepted ? "address is needed" : `This is ${version}`);
});

test("package.json asks for the Node that Vite needs", () => {
  expect(manifest.engines.node).toBe(packages["node_modules/vite"].engines.node.replace(/\.0\b/g, ""));
});

test.each(["README.md", "docs/hosting.md"])(
  "the lines of %s avoid what Windows PowerShell 5 lacks",
  (file) => {
    const lines = shellBlocksIn(file).flatMap((block) => block.trim().split("\n"));
    // Chaining, a variable set in front, input from a file, a continued line, and a bare "--", which it swallows.
    expect(lines.filter((line) => /&&|\|\||^\w+=|^export |<|\\$| -- /.test(line))).toEqual([]);
    expect(lines.length).toBeGreaterThan(0);
  },
);

test("the Deploy button asks for the key, offers no value, and says how to make one", () => {
  expect(parseEnv(readFileSync(".dev.vars.example", "utf8"))).toEqual({ GAME_KEYS: "" });
  expect(manifest.cloudflare.bindings.GAME_KEYS.description).toContain("at least 32");
});

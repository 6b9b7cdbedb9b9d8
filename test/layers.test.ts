import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { transformWithOxc } from "vite";
import { expect, test } from "vitest";

/**
 * Each row is a layer: its folder, the packages that it may import, and what it may touch. A layer may also
 * import the layers above it on its own side, and the core. `*` stands for the files that are in no folder.
 */
const LAYERS = [
  ["worker/core", [], []],
  ["worker/tokens", ["jose"], ["clock", "chance"]],
  ["worker/http", ["hono", "valibot"], []],
  ["worker/routes", ["hono", "valibot"], ["chance"]],
  ["worker/*", ["hono"], []],
  ["worker/node", ["hono", "@hono", "node", "package.json"], ["clock", "chance", "outside", "screen"]],

  ["web/solver", [], []],
  ["web/browser", [], ["clock", "chance", "outside", "screen"]],
  ["web/text", [], []],
  ["web/ui", ["preact", "lean-qr"], ["screen"]],
  ["web/games", ["preact"], []],
  ["web/saves", ["preact"], []],
  ["web/table", ["preact"], ["screen"]],
  ["web/features", ["preact", "docs"], []],
  ["web/*", ["preact", "vite", "@fontsource-variable"], ["screen"]],
];

/** Each folder inside these is one game or one screen. Only the files named here may import from it. */
const SEALED = {
  "worker/core/games": ["worker/core/games/registry.ts", "worker/core/games/puzzle-makers.ts"],
  "web/games": ["web/games/kits.ts"],
  "web/solver": ["web/solver/solvers.ts"],
  "web/features": ["web/app.tsx"],
};

const GLOBALS = {
  clock: ["Date.now", "performance"],
  chance: ["Math.random", "crypto"],
  outside: [
    "globalThis",
    "self",
    "window",
    "parent",
    "fetch",
    "localStorage",
    "sessionStorage",
    "history",
    "location",
    "navigator",
  ],
  screen: ["document", "setTimeout", "setInterval"],
};

function rankOf(path) {
  const [side, folder, ...rest] = path.split("/");
  return LAYERS.findIndex(([name]) => name === `${side}/${rest.length > 0 ? folder : "*"}`);
}

/** As in `{ parent: "web/games", name: "number" }`. */
function sealedFolderOf(path) {
  const parent = Object.keys(SEALED).find((folder) => path.startsWith(`${folder}/`));
  const [name, ...rest] = parent ? path.slice(parent.length + 1).split("/") : [];
  return rest.length > 0 ? { parent, name } : undefined;
}

function mayImport(file, specifier) {
  const path = specifier.startsWith(".") ? posix.join(posix.dirname(file), specifier) : specifier;
  const [top] = path.split(/[/:]/);
  if (top !== "web" && top !== "worker") return LAYERS[rankOf(file)][1].includes(top);
  const isAbove = rankOf(path) === 0 || (file.startsWith(top) && rankOf(path) <= rankOf(file));
  const sealed = sealedFolderOf(path);
  // A game's folders know each other across the layers.
  const isOwn = !sealed || sealed.name === sealedFolderOf(file)?.name;
  return isAbove && (isOwn || SEALED[sealed.parent].includes(file));
}

/** The compiler swaps each global for a mark, so that a local `history` or a word in a comment is not taken for one. */
async function touchedBy(file, source) {
  const marks = Object.entries(GLOBALS).flatMap(([kind, names]) =>
    names.map((name) => [name, `TOUCHES_${kind}`]),
  );
  const { code } = await transformWithOxc(source, file, {
    define: Object.fromEntries(marks),
    jsx: "preserve",
  });
  const readsClock = /\bnew Date\b(?!\([^)])|(?<!new )\bDate\(/.test(
    code.replace(/\/\*.*?\*\/|\/\/ .*/g, ""),
  );
  return Object.keys(GLOBALS).filter(
    (kind) => code.includes(`TOUCHES_${kind}`) || (kind === "clock" && readsClock),
  );
}

async function faultsIn(file, source) {
  const [layer, , touches] = LAYERS[rankOf(file)] ?? [];
  if (!layer) return [`${file} is in no layer`];
  const imported = [
    ...source.matchAll(/(?:^import |^(?:import|export|\})[^"\n]* from |\bimport\()"([^"?]+)/gm),
  ];
  const touched = await touchedBy(file, source);
  return [
    ...imported.flatMap(([, specifier]) =>
      mayImport(file, specifier) ? [] : `${file} imports ${specifier}`,
    ),
    ...touched.flatMap((kind) => (touches.includes(kind) ? [] : `${file} touches: ${kind}`)),
  ];
}

test("every file keeps to its layer", async () => {
  const files = ["web", "worker"]
    .flatMap((top) =>
      readdirSync(top, { recursive: true }).map((name) => `${top}/${name.replaceAll("\\", "/")}`),
    )
    .filter((file) => /\.[jt]sx?$/.test(file));
  const faults = await Promise.all(files.map((file) => faultsIn(file, readFileSync(file, "utf8"))));
  expect([files.length > 100, faults.flat()]).toEqual([true, []]);
});

test.each([
  ["web/helpers/new.ts", "", "is in no layer"],
  ["web/table/new.ts", "export const now = new Date();", "touches: clock"],
  ["web/table/new.ts", "export const saves = globalThis.localStorage;", "touches: outside"],
  ["web/table/new.ts", 'export { Menu } from "../features/menu/menu.tsx";', "imports"],
  ["web/table/new.ts", 'import "../games/number/words.ts";', "imports"],
  ["web/games/new.ts", 'import "./number/words.ts";', "imports"],
  ["web/games/number/new.ts", 'import "../mastermind/words.ts";', "imports"],
  ["web/features/menu/new.ts", 'await import("../join/join.tsx");', "imports"],
  ["web/solver/new.ts", 'import {\n  useState,\n} from "preact/hooks";', "imports"],
  ["web/ui/new.ts", 'import "../../worker/tokens/keys.ts";', "imports"],
  ["worker/tokens/new.ts", 'import type { Fault } from "../http/fault.ts";', "imports"],
  ["worker/core/new.ts", "export const pick = Math.random();", "touches: chance"],
  ["worker/core/new.ts", "export const now = Date.now();", "touches: clock"],
])("%s with %j is caught", async (file, source, fault) => {
  expect(await faultsIn(file, source)).toEqual([expect.stringContaining(fault)]);
});

test("a date's arithmetic and a local name are no fault", async () => {
  const source = "export const last = (history) => new Date(history.at(-1)); // not the window";
  expect(await faultsIn("worker/core/new.ts", source)).toEqual([]);
});

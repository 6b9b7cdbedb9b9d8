import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import autocannon from "autocannon";
import { bundle } from "../../scripts/bundle.ts";
import { startGame } from "../../worker/core/play.ts";
import { makeToken } from "../../worker/tokens/game-token.ts";
import { keyringOf } from "../../worker/tokens/keys.ts";
import { TEST_KEY } from "../support/keys.ts";
import { setupOf } from "../support/setups.ts";

const ENTRIES = { echo: "test/bench/echo.ts", floor: "test/bench/floor.ts", guess: "worker/index.ts" };
const ROUNDS = 15;
const SECONDS = 2;
const CONNECTIONS = 16;

/** One runtime process with a port for each case. `wrangler dev` would put a slow proxy in front. */
function configuration(names) {
  const [, date] = /compatibility_date = "(.*)"/.exec(readFileSync("wrangler.toml", "utf8"));
  const services = names.map(
    (name) => `(name = "${name}", worker = (compatibilityDate = "${date}",
      modules = [(name = "main", esModule = embed "${name}.bundle")],
      bindings = [(name = "GAME_KEYS", text = "${TEST_KEY}")]))`,
  );
  const sockets = names.map(
    (name) => `(name = "${name}", address = "127.0.0.1:0", http = (), service = "${name}")`,
  );
  return `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [${services}], sockets = [${sockets}]);`;
}

const bundles = {};

export async function withRuntime(work) {
  const folder = mkdtempSync(join(tmpdir(), "mystere-bench-"));
  const names = Object.keys(ENTRIES);
  for (const name of names) {
    bundles[name] ??= bundle(ENTRIES[name]);
    writeFileSync(join(folder, `${name}.bundle`), bundles[name]);
  }
  writeFileSync(join(folder, "bench.capnp"), configuration(names));
  // The very runtime that wrangler brings.
  const workerd = createRequire(import.meta.resolve("wrangler"))("workerd").default;
  const runtime = spawn(workerd, ["serve", "bench.capnp", "--control-fd=3"], {
    cwd: folder,
    stdio: ["ignore", 1, 2, "pipe"],
  });
  try {
    const ports = {};
    for await (const line of createInterface(runtime.stdio[3])) {
      const { socket, port } = JSON.parse(line);
      ports[socket] = port;
      if (Object.keys(ports).length === names.length) break;
    }
    await work(ports);
  } finally {
    runtime.kill("SIGKILL");
    await once(runtime, "exit");
    rmSync(folder, { recursive: true });
  }
}

async function guessAfter(setup, secret, guesses, guess, demon?) {
  const token = await makeToken(
    { state: { ...startGame(setup, secret), guesses, demon } },
    await keyringOf(TEST_KEY),
  );
  return JSON.stringify({ token, guess });
}

async function perSecond(port, bodies) {
  const result = await autocannon({
    url: `http://127.0.0.1:${port}`,
    requests: bodies.map((body) => ({ method: "POST", path: "/api/guess", body })),
    connections: CONNECTIONS,
    duration: SECONDS,
  });
  if (result.non2xx + result.errors > 0) throw new Error(`${result.non2xx + result.errors} requests failed.`);
  return result["2xx"] / result.duration;
}

const sorted = (numbers) => [...numbers].sort((one, other) => one - other);
export const median = (numbers) => sorted(numbers)[numbers.length >> 1];

async function compareCases(ports) {
  const bodies = [
    await guessAfter(setupOf("number"), 62, [50, 75, 60, 67], 63),
    await guessAfter(setupOf("mastermind", "super"), "JOCVB", ["JJOOC", "RRVVB", "MMGGJ", "OCRVB"], "GMBVR"),
  ];
  const rounds = [];
  // The cases take turns, so that a slow moment of the machine hits them all. Round 0 only warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    const rates = {};
    for (const name of Object.keys(ENTRIES)) rates[name] = await perSecond(ports[name], bodies);
    if (round > 0) rounds.push(rates);
  }
  for (const name of Object.keys(ENTRIES)) {
    const ratios = sorted(rounds.map((rates) => rates[name] / rates.echo)).map((ratio) => ratio.toFixed(2));
    const rate = Math.round(median(rounds.map((rates) => rates[name])));
    console.log(
      `${name}: ${rate} a second, ${ratios[ROUNDS >> 1]} of the echo (${ratios[0]} to ${ratios.at(-1)})`,
    );
  }
}

async function compareLengths(ports) {
  const setup = setupOf("number", undefined, { hotCold: true });
  const rates = [];
  for (const length of [10, 100, 1000]) {
    const body = await guessAfter(setup, 62, Array(length - 1).fill(-999_999_999_999), 1);
    rates.push(await perSecond(ports.guess, [body]));
    const cost = `${(1000 / rates.at(-1)).toFixed(2)} ms, ${(rates[0] / rates.at(-1)).toFixed(1)} times the 10th`;
    console.log(`guess number ${length}: ${body.length} bytes sent, ${cost}`);
  }
}

async function compareDemon(ports) {
  const classique = setupOf("mastermind", "classique");
  const cases = {
    "number, 5th guess": [setupOf("number"), 62, [50, 75, 60, 67], 63],
    "code, 1st guess": [classique, "JOCV", [], "JJOO"],
    "code, 10th guess": [classique, "JOCV", Array(9).fill("BBBB"), "JJOO"],
  };
  for (const [name, game] of Object.entries(cases)) {
    const ordinary = 1000 / (await perSecond(ports.guess, [await guessAfter(...game)]));
    const demon = 1000 / (await perSecond(ports.guess, [await guessAfter(...game, true)]));
    const ratio = (demon / ordinary).toFixed(1);
    console.log(
      `Démon, ${name}: ${demon.toFixed(2)} ms, ${ratio} times an ordinary one (${ordinary.toFixed(2)} ms)`,
    );
  }
}

export function underLoad() {
  return withRuntime(async (ports) => {
    await compareCases(ports);
    await compareLengths(ports);
    await compareDemon(ports);
  });
}

import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, inject, onTestFinished, test } from "vitest";
import { run, shellBlocksIn } from "../../support/run.ts";
import { scratchFolder } from "../../support/scratch.ts";

const origin = inject("origin");
const withAddress = (text, address) => text.replaceAll("http://127.0.0.1:8787", address);

describe.each([
  ["robot_nombre.py", "PYTHON", /^\(1\) 0 < \? < 101 : 50 .*bravo\s+Gagné ! Le nombre était \d+\s*$/s],
  ["robot_code.py", "PYTHON", /noirs : 4 .*\s+Gagné ! Le code était [JOCRV]{4}\s*$/],
  ["RobotNombre.java", "JAVA", /^\(1\) 0 < \? < 101 : 50 .*bravo\s+Victoire ! Le secret : \d+\s*$/s],
])("%s", (file, program, victory) => {
  function runBot(address, edit = (source) => source) {
    const copy = join(scratchFolder(), file);
    writeFileSync(copy, edit(withAddress(readFileSync(`docs/examples/${file}`, "utf8"), address)));
    return run(process.env[program], [copy], { env: { ...process.env, PYTHONUTF8: "1" } });
  }

  test("wins against the real Worker", async () => {
    expect(await runBot(origin)).toEqual({ status: 0, stdout: expect.stringMatching(victory), stderr: "" });
  });

  test("plays the Démon with one changed line", async () => {
    const withDemon = (source) =>
      source
        .replace(/(classique|nsi)"\}/, '$1", "demon": True}')
        .replace('\\"}");', '\\", \\"demon\\": true}");');
    const { status, stdout } = await runBot(origin, withDemon);
    expect([status, stdout]).toEqual([0, expect.stringMatching(victory)]);
    // Halving always takes 7 tries against it. The code bot's first guess always leaves it 256 codes.
    expect(stdout).toMatch(/^\(7\) .* bravo|^JJJJ noirs : [01] blancs : 0 codes possibles : 256/m);
  });

  test("prints the detail of a refusal", async () => {
    const refused = await runBot(origin, (source) => source.replace(/classique|nsi/, "expert"));
    expect(refused).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^Refus.*Il faut un niveau parmi.*expert.*\s*$/),
    });
  });

  test("stops by itself when it keeps sending the first token", async () => {
    const keepFirstToken = (source) =>
      source
        .replace(/^for _ in/m, 'premier = partie["token"]\n$&')
        .replace('"token": partie["token"]', '"token": premier')
        .replace("for (int essai", 'String premier = lire(partie, "token"); $&')
        .replace('jeton = lire(partie, "token")', "jeton = premier");
    const { status, stdout } = await runBot(origin, keepFirstToken);
    expect([status, stdout.includes("(3) "), stdout.split("\n").length <= 52]).toEqual([0, false, true]);
  });

  test("names itself, and copes with a refusal that is not JSON", async () => {
    const agents = [];
    const server = createServer((request, response) => {
      agents.push(request.headers["user-agent"]);
      response.writeHead(429, { "Content-Type": "text/html" }).end("<h1>Quota</h1>");
    }).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const { stderr } = await runBot(`http://127.0.0.1:${server.address().port}`);
    expect([agents, stderr]).toEqual([["robot-mystere/1.0"], expect.stringMatching(/^Refus.*429.*\s*$/)]);
  });
});

test("the curl lines of docs/api.md go from a new game to its end", async () => {
  const script = withAddress(shellBlocksIn("docs/api.md").join("\n"), origin);
  const { status, stdout } = await run("sh", ["-ec", `curl() { command "$CURL" "$@"; }\n${script}`]);
  const replies = stdout.split(/(?<=\})\s*(?=\{)/).map((reply) => JSON.parse(reply));
  expect(status).toBe(0);
  expect(replies.map((reply) => reply.status)).toEqual(["playing", undefined, "playing", "won", 409]);
  expect(replies[2]).toMatchObject({ prompt: "(2/5) 50 < ? < 100 :" });
});

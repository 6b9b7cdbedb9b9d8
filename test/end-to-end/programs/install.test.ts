import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { runCommand } from "../../support/command.ts";
import { postTo } from "../../support/post-to.ts";
import { run, shellBlocksIn } from "../../support/run.ts";
import { scratchFolder } from "../../support/scratch.ts";

/** The npm lines of the README's block that holds this text. */
function npmLinesWith(marker) {
  const block = shellBlocksIn("README.md").find((candidate) => candidate.includes(marker));
  return block.match(/^npm .*/gm).join("\n");
}

// Both start from the last commit, as someone else's copy would.
test.each([
  ["npm pack", (lines) => `"$GIT" clone --quiet "$REPOSITORY" .\n${lines}`],
  ["git+", (lines) => lines.replace(/git\+\S+/, 'git+"$REPOSITORY"')],
])(
  "the README's lines with %s install a command that plays, and no wrangler",
  { timeout: 600_000 },
  async (marker, prepare) => {
    const [prefix, cwd] = [scratchFolder(), scratchFolder()];
    const outside = Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/i.test(name),
    );
    const env = {
      ...Object.fromEntries(outside),
      npm_config_prefix: prefix,
      REPOSITORY: pathToFileURL(".").href.replace(/\/$/, ""),
    };
    const installed = await run("sh", ["-ec", prepare(npmLinesWith(marker))], {
      cwd,
      env,
    });
    expect(installed.status, installed.stderr).toBe(0);

    const files = readdirSync(join(prefix, "lib/node_modules/mystere"), { recursive: true });
    expect(files.filter((file) => /wrangler|node_modules|\.key$/.test(file))).toEqual([]);
    const { origin } = await runCommand(undefined, {}, [join(prefix, "bin/mystere")]);
    expect((await postTo(origin, "games", { game: "number" })).status).toBe(201);
    expect(await (await fetch(origin)).text()).toContain("/assets/");
  },
);

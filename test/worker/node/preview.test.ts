import { expect, inject, test } from "vitest";
import { runCommand } from "../../support/command.ts";

test.each([
  ["the Worker", async () => inject("origin")],
  ["the command", async () => (await runCommand()).origin],
])(
  "%s leads a class code to a preview with a picture of the announced type and size",
  async (_name, serve) => {
    const html = await (await fetch(`${await serve()}/K7P4QX`)).text();
    const tag = (name) => new RegExp(`property="og:${name}" content="([^"]+)"`).exec(html)[1];
    const reply = await fetch(tag("image"));
    const picture = Buffer.from(await reply.arrayBuffer());
    expect(tag("title")).toBe("Code mystère, Classe K7P4QX");
    expect([reply.headers.get("Content-Type"), tag("image:type")]).toEqual(["image/png", "image/png"]);
    // A PNG's header gives its width and its height at these offsets.
    expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
    expect([tag("image:width"), tag("image:height")]).toEqual(["1200", "630"]);
  },
);

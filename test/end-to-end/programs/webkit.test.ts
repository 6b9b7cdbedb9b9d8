import { test } from "vitest";
import { playBothGames } from "./support/sandbox-scenario.ts";
import { startWebKit } from "./support/webkit.ts";

const ENTER = "\uE007";

test("both games play to the end in WebKit, inside the bare sandbox, with a hint", {
  timeout: 120_000,
}, async () => {
  const send = await startWebKit();
  const find = async (value) => Object.values(await send("element", { using: "css selector", value }))[0];

  await playBothGames({
    async openFrameOf(url) {
      await send("url", { url });
      await send("frame", { id: 0 });
    },
    waitFor: find,
    click: async (selector) => send(`element/${await find(selector)}/click`),
    enter(text) {
      const actions = [...text, ENTER].flatMap((value) =>
        ["keyDown", "keyUp"].map((type) => ({ type, value })),
      );
      return send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    text: () => send("execute/sync", { script: "return document.body.textContent", args: [] }),
  });
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished } from "vitest";
import { scratchFolder } from "../../../support/scratch.ts";
import { endGroup, runningIn } from "./processes.ts";

/** The driver cannot pick a port and tell which. */
async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Opens WebKit on a screen of its own, and gives a function that posts a WebDriver command to it. */
export async function startWebKit() {
  const [port, home] = [await freePort(), scratchFolder()];
  const { XVFB_RUN, WEBKIT_DRIVER, PATH } = process.env;
  // xvfb-run passes no signal on, so it gets a process group, which is ended as a whole.
  const { pid } = spawn(XVFB_RUN, ["--auto-servernum", WEBKIT_DRIVER, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    // With no session bus named, GTK would start one, which outlives the group.
    env: { PATH, HOME: home, TMPDIR: home, DBUS_SESSION_BUS_ADDRESS: "disabled:" },
  });
  onTestFinished(async () => {
    endGroup(pid, "SIGTERM");
    await expect.poll(() => runningIn(pid), { interval: 200 }).toEqual([]);
  });

  async function post(path, body) {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }
  await expect
    .poll(async () => (await fetch(`http://127.0.0.1:${port}/status`)).ok, { timeout: 30_000 })
    .toBe(true);
  // With an implicit timeout, looking for an element waits for it.
  const { sessionId } = await post("/session", {
    capabilities: { alwaysMatch: { timeouts: { implicit: 30_000 } } },
  });
  return (command, body = {}) => post(`/session/${sessionId}/${command}`, body);
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { resolve } from "node:path";
import { onTestFinished } from "vitest";
import { TEST_KEY } from "./keys.ts";

export const BUILT_COMMAND = resolve("dist/node/main.js");

/** Runs the built command until it says that it is ready, or until it ends. */
export async function runCommand(
  args = ["--port", "0"],
  env = {},
  command = [process.execPath, BUILT_COMMAND],
  options = {},
) {
  const [program, ...programArgs] = command;
  const child = spawn(program, [...programArgs, ...args], {
    env: { ...process.env, GAME_KEYS: TEST_KEY, ...env },
    ...options,
  });
  const output = { stdout: "", stderr: "" };
  const ended = once(child, "close").then(([status]) => status);
  const stop = () => child.kill("SIGTERM") && ended;
  onTestFinished(async () => void (await stop()));
  child.stderr.on("data", (chunk) => {
    output.stderr += chunk;
  });
  const ready = new Promise((resolve) =>
    child.stdout.on("data", (chunk) => {
      output.stdout += chunk;
      if (output.stdout.includes("ready at")) resolve(undefined);
    }),
  );
  const status = await Promise.race([ready, ended]);
  const [origin, port] = /http:\/\/127\.0\.0\.1:(\d+)/.exec(output.stdout) ?? [];
  return { origin, port, status, output, stop, child };
}

/** A bare connection, for requests that `fetch` would tidy up or refuse to send. */
export async function openSocket(port) {
  const socket = connect(Number(port), "127.0.0.1");
  await once(socket, "connect");
  let received = "";
  socket.on("data", (chunk) => {
    received += chunk;
  });
  socket.on("error", () => {});
  return { socket, reply: new Promise((resolve) => socket.on("close", () => resolve(received))) };
}

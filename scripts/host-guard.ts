import { once } from "node:events";
import { createServer, request, type Server } from "node:http";
import { pipeline } from "node:stream";
import { BAD_HOST, isHostAndPort } from "../worker/node/host.ts";
import { LOOPBACK } from "./local-worker.ts";

/**
 * Listens in front of the local runtime, and refuses a bad `Host` as Cloudflare and `mystere` do.
 * The runtime itself answers 500, before any code of ours runs.
 */
export async function guardHost(port: number, runtimeOrigin: string): Promise<Server> {
  const server = createServer((incoming, outgoing) => {
    const { method, url: path, headers } = incoming;
    const host = headers.host ?? "";
    if (!isHostAndPort(host) || !URL.canParse(`http://${host}`)) {
      outgoing.writeHead(400, { "Content-Type": "text/plain" }).end(BAD_HOST);
      return;
    }
    // A new connection each time: the runtime may close a kept one just as it is used again.
    const passedOn = request(runtimeOrigin, { method, path, headers, agent: false }, (reply) => {
      pipeline(reply, outgoing.writeHead(reply.statusCode ?? 502, reply.rawHeaders), () => {});
    });
    incoming.pipe(passedOn).on("error", () => outgoing.destroy());
    outgoing.on("close", () => passedOn.destroy());
  });
  await once(server.listen(port, LOOPBACK), "listening");
  return server;
}

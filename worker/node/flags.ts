import { parseArgs } from "node:util";
import { accept, type Result } from "../core/result.ts";
import { isHostAndPort } from "./host.ts";
import { type RotationRequest, readRotationRequest } from "./rotation/request.ts";

export const HELP = `Usage: mystere [options]

Serves the Mystère games from this computer.

  --port NUMBER    The port to listen on (default 8787; 0 takes any free one)
  --host ADDRESS   The address to listen on (default 127.0.0.1, this computer only;
                   0.0.0.0 lets the whole network in)
  --origin URL     The public address to put in links, behind a proxy
  --rotate [URL] [drop RANK... | undo]
                   Put a new key in front of the others, drop leaked ones (1 is the
                   newest) or undo the last change, and end. With the running site's
                   URL, check it first
  --help           Show this help
  --version        Show the version

Keys come from GAME_KEYS or, without it, from a file that is made on first start.`;

const OPTIONS = {
  port: { type: "string", default: "8787" },
  host: { type: "string", default: "127.0.0.1" },
  origin: { type: "string" },
  rotate: { type: "boolean", default: false },
  help: { type: "boolean", short: "h", default: false },
  version: { type: "boolean", short: "v", default: false },
} as const;

export interface Flags {
  port: number;
  host: string;
  origin: string | undefined;
  rotation: RotationRequest | undefined;
  help: boolean;
  version: boolean;
}

const bad = (error: string): Result<never, string> => ({ ok: false, error });

export function readPort(text: string): number | undefined {
  return /^\d+$/.test(text) && Number(text) <= 65535 ? Number(text) : undefined;
}

/** The site must be at the root of its address, since the page asks for `/api` and `/assets`. */
function readOrigin(text: string): string | undefined {
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  return url && url.href === `${url.origin}/` && isHostAndPort(url.host) ? url.origin : undefined;
}

export function readFlags(args: string[]): Result<Flags, string> {
  let values: ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>["values"];
  let words: string[];
  try {
    const allowPositionals = args.includes("--rotate");
    ({ values, positionals: words } = parseArgs({ args, options: OPTIONS, allowPositionals }));
  } catch (error) {
    const { message } = error as Error;
    const [flag] = /--\w+/.exec(message) ?? [];
    const cause = /ambiguous|missing/.test(message) ? `${flag} needs a value` : message.split(/\.?\n|\. /)[0];
    return bad(`${cause}. See mystere --help.`);
  }
  const port = readPort(values.port);
  if (port === undefined)
    return bad(`--port takes a number from 0 to 65535, not ${JSON.stringify(values.port)}.`);
  // Node reads an empty address as every address.
  if (values.host.trim() === "") return bad("--host takes an address, such as 0.0.0.0.");
  const origin = values.origin && readOrigin(values.origin);
  if (values.origin !== undefined && !origin) {
    return bad(
      `--origin takes an address with no path, such as https://jeux.example.org, not ${JSON.stringify(values.origin)}.`,
    );
  }
  const rotation = values.rotate ? readRotationRequest(words) : accept(undefined);
  return rotation.ok ? accept({ ...values, port, origin, rotation: rotation.value }) : rotation;
}

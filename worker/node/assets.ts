import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { getMimeType } from "hono/utils/mime";
import { OPEN_TO_ALL } from "../http/reply.ts";

export type Assets = (path: string) => Response | undefined;

/** The same headers as `web/public/_headers` gives on Cloudflare. */
function headersFor(path: string): Record<string, string> {
  return {
    ...OPEN_TO_ALL,
    "Content-Type": getMimeType(path) ?? "text/plain; charset=utf-8",
    "Cache-Control": path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache",
    Vary: "Accept-Encoding",
  };
}

/** Reads the built page into memory. No request ever names a file on disk, so none can climb out of the folder. */
export function loadAssets(folder: string): Assets {
  const files = new Map(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => name !== "_headers" && statSync(join(folder, name)).isFile())
      .map((name) => [`/${name.replaceAll(sep, "/")}`, new Uint8Array(readFileSync(join(folder, name)))]),
  );
  return (path) => {
    const bytes = files.get(path);
    return (
      bytes && new Response(bytes, { headers: { ...headersFor(path), "Content-Length": `${bytes.length}` } })
    );
  };
}

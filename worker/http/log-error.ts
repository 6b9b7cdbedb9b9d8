const MOST_FRAMES = 8;

/** One line of JSON. The error's message and the address's query are left out: either may quote a token. */
export function logUnexpected(error: Error, method: string, route: string): void {
  const frames = (error.stack ?? "")
    .replace(error.message, "")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line.startsWith("at "));
  const stack = frames.slice(0, MOST_FRAMES);
  console.error(
    JSON.stringify({ level: "error", event: "unexpected_error", method, route, error: error.name, stack }),
  );
}

/** Any site may call the API: it has no cookie to protect. */
export const OPEN_TO_ALL = { "Access-Control-Allow-Origin": "*", "X-Content-Type-Options": "nosniff" };

export function replyJson(body: unknown, status = 200, headers: Record<string, string> = {}): Response {
  return new Response(JSON.stringify(body), {
    status,
    headers: { "Content-Type": "application/json", "Cache-Control": "no-store", ...OPEN_TO_ALL, ...headers },
  });
}

/** A name or an address, then perhaps a port. `URL` is laxer: it lets `;`, `'` and `*` into a name. */
export function isHostAndPort(text: string): boolean {
  return /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i.test(text);
}

export const BAD_HOST = "The Host must be a name or an address, with or without a port.";

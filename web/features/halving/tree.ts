/** The guesses that halving makes, down to this secret. */
export function pathTo(secret: number, least: number, most: number): number[] {
  const middle = Math.floor((least + most) / 2);
  if (middle === secret) return [middle];
  const rest = secret < middle ? pathTo(secret, least, middle - 1) : pathTo(secret, middle + 1, most);
  return [middle, ...rest];
}

/** The most numbers among which these tries are sure to find the secret. */
export const reachOf = (tries: number): number => 2 ** tries - 1;

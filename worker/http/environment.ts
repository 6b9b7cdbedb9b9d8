/** What the platform hands to the app. Nothing in it is particular to Cloudflare. */
export interface Environment {
  GAME_KEYS?: string;
  ASSETS: { fetch(url: string): Promise<Response> };
}

export type AppContext = { Bindings: Environment };

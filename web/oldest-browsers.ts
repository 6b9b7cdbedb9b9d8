/** Where the iPads and the Windows machines that schools keep have stopped. */
export const OLDEST_BROWSERS = { safari: "15.4", chrome: "109", firefox: "115" };

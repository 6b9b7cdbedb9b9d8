import { onDemand } from "../parts/on-demand.tsx";

// Everything that the first guess does not need, kept out of the page's size budget.
export const Menu = onDemand(async () => (await import("./menu.tsx")).Menu);
export const AlreadyPlayed = onDemand(async () => (await import("./already-played.tsx")).AlreadyPlayed);
export const SharePanel = onDemand(async () => (await import("../sharing/share-panel.tsx")).SharePanel);

export const SCREENS = {
  share: onDemand(async () => (await import("./builder/builder.tsx")).Builder),
  statistics: onDemand(async () => (await import("./statistics.tsx")).StatisticsScreen),
};

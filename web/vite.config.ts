import { defineConfig } from "vite";

export default defineConfig({
  root: "web",
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    // An inlined file would need `data:` in the security policy.
    assetsInlineLimit: 0,
    // One file compresses better than several, so all that the entry needs stays together.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "play", tags: ["$initial"] }] } } },
  },
});

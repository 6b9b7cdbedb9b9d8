import { defineConfig, type Plugin } from "vite";
import { OLDEST_BROWSERS } from "./oldest-browsers.ts";

/** A stylesheet in the head holds back the whole page, and with it the sentence that explains a slow start. */
const stylesheetLast: Plugin = {
  name: "stylesheet-last",
  transformIndexHtml: {
    order: "post",
    handler: (html) => html.replace(/(<link rel="stylesheet".*?>)(.*)(<\/body>)/s, "$2$1$3"),
  },
};

export default defineConfig({
  root: "web",
  // By default the development server would look for the build's inputs, whose paths start above the root.
  optimizeDeps: { entries: "index.html" },
  plugins: [
    stylesheetLast,
    {
      name: "lighter-style-loader",
      enforce: "pre",
      resolveId(id) {
        return id.endsWith("vite/preload-helper.js") ? this.resolve("/load-styles.ts") : null;
      },
    },
  ],
  // A sandboxed frame can start only a classic worker.
  worker: { format: "iife" },
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
    outDir: "../dist/web",
    emptyOutDir: true,
    license: { fileName: "licenses.md" },
    // Its list of files would weigh on every visit, for screens that most never open.
    modulePreload: false,
    // An inlined file would need `data:` in the security policy.
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: { page: "web/index.html", embed: "web/browser/host-script.ts" },
      // Host pages name /embed.js, so it has no hash.
      output: { entryFileNames: ({ name }) => (name === "embed" ? "embed.js" : "assets/[name]-[hash].js") },
    },
  },
});

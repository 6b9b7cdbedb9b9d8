import { defineConfig, type Plugin, type Rollup } from "vite";
import { OLDEST_BROWSERS } from "./oldest-browsers.ts";

type Chunk = Rollup.OutputChunk;

/** A chunk and all that it imports at once, with the chunks that it depends on first. */
function withImports(chunk: Chunk, bundle: Rollup.OutputBundle): Chunk[] {
  const imported = chunk.imports.flatMap((file) => withImports(bundle[file] as Chunk, bundle));
  return [...new Set([...imported, chunk])];
}

/** Script tags rather than `modulepreload`, which the oldest Safari lacks. */
function tagsFor(chunks: Chunk[]): string {
  const styles = chunks.flatMap((chunk) => [...(chunk.viteMetadata?.importedCss ?? [])]);
  return [
    ...styles.map((file) => `<link rel="stylesheet" crossorigin href="/${file}">`),
    ...chunks.map(({ fileName }) => `<script type="module" crossorigin src="/${fileName}"></script>`),
  ].join("");
}

/**
 * Names every file of the page, so that all of them load together. Each side screen's files go in a template,
 * and the Worker keeps only the one that the address needs. They come last in the body: a stylesheet in the
 * head would hold back the whole page, and with it the sentence that explains a slow start.
 */
const nameEveryFile: Plugin = {
  name: "name-every-file",
  apply: "build",
  transformIndexHtml: {
    order: "post",
    handler(html, { bundle = {}, chunk }) {
      const always = withImports(chunk as Chunk, bundle);
      const templates = Object.values(bundle).flatMap((output) => {
        const [, screen] = /features\/(\w+)\/\1\.tsx$/.exec((output as Chunk).facadeModuleId ?? "") ?? [];
        if (!screen) return [];
        const own = withImports(output as Chunk, bundle).filter((one) => !always.includes(one));
        return `<template data-screen="${screen}">${tagsFor(own)}</template>`;
      });
      return html
        .replace(/\s*(<script .*?<\/script>|<link rel="(stylesheet|modulepreload)".*?>)/g, "")
        .replace("</body>", `${tagsFor(always)}${templates.join("")}\n</body>`);
    },
  },
};

export default defineConfig({
  root: "web",
  // By default the development server would look for the build's inputs, whose paths start above the root.
  optimizeDeps: { entries: "index.html" },
  plugins: [nameEveryFile],
  // A sandboxed frame can start only a classic worker.
  worker: { format: "iife" },
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
    outDir: "../dist/web",
    emptyOutDir: true,
    license: { fileName: "licenses.md" },
    modulePreload: { polyfill: false },
    // An inlined file would need `data:` in the security policy.
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: { page: "web/index.html", embed: "web/browser/host-script.ts" },
      output: {
        // Host pages name /embed.js, so it has no hash.
        entryFileNames: ({ name }) => (name === "embed" ? "embed.js" : "assets/[name]-[hash].js"),
      },
    },
  },
});

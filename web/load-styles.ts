const loading: Record<string, Promise<unknown>> = {};

function loadStyle(file: string): Promise<unknown> {
  loading[file] ??= new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href: `/${file}`, onload, onerror }),
    );
  });
  return loading[file];
}

/**
 * Vite wraps each `import()` in a call to this name, with the stylesheets that the module needs.
 * Its own version also handles nonces and preloads, for 600 bytes that this page cannot spare.
 */
export async function __vitePreload<Module>(
  load: () => Promise<Module>,
  styles: string[] = [],
): Promise<Module> {
  const [module] = await Promise.all([load(), ...styles.map(loadStyle)]);
  return module;
}

// An invitation leads straight to a table, whose code the page would ask for only once its own had run. This adds a
// few lines that ask for it as soon as the page's own has arrived, so that it comes while that runs and connects. Any
// sooner, it would share a slow line with the page's own and delay the connecting. The lines are a file, since the
// page's policy allows no inline script.

const TABLE_ENTRIES = /(table-page\.tsx|table-code\.ts)$/;

/** The files of these chunks and of all that they import. */
const filesOf = (chunks, bundle, files = new Set()) => {
  for (const { fileName, imports, viteMetadata } of chunks) {
    if (files.has(fileName)) continue;
    const imported = imports.map((name) => bundle[name]);
    files.add(fileName);
    filesOf(imported, bundle, files);
    for (const sheet of viteMetadata.importedCss) files.add(sheet);
  }
  return files;
};

const scriptFor = (first, files) => `if (/^\\/[tc]\\//.test(location.pathname))
  new PerformanceObserver((list, observer) => {
    if (!list.getEntries().some(({ name }) => name.endsWith('${first}'))) return;
    observer.disconnect();
    for (const file of ${JSON.stringify(files)}) {
      const link = Object.assign(document.createElement('link'), { href: '/' + file, crossOrigin: '' });
      Object.assign(link, file.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' });
      document.head.append(link);
    }
  }).observe({ type: 'resource', buffered: true });
`;

export function tablePreload() {
  let src;
  return {
    name: 'table-preload',
    apply: 'build',
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
      const first = chunks.find(({ name }) => name === 'first');
      const had = filesOf([first], bundle);
      const entries = chunks.filter(({ facadeModuleId }) => TABLE_ENTRIES.test(facadeModuleId));
      const files = [...filesOf(entries, bundle)].filter((file) => !had.has(file));
      const source = scriptFor(first.fileName, files);
      src = `/${this.getFileName(this.emitFile({ type: 'asset', name: 'table-preload.js', source }))}`;
    },
    transformIndexHtml: () => [{ tag: 'script', attrs: { src, async: true }, injectTo: 'head' }],
  };
}

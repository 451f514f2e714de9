// An invitation leads straight to a table, whose code the page would ask for only once its own had arrived and run.
// This adds a few lines that ask for it at once. They are a file, since the page's policy allows no inline script.

const TABLE_PAGE = /table.table-page\.tsx$/;

function filesOf(chunk, bundle, files = new Set()) {
  if (chunk.name === 'first' || files.has(chunk.fileName)) return files;
  files.add(chunk.fileName);
  for (const sheet of chunk.viteMetadata.importedCss) files.add(sheet);
  for (const name of chunk.imports) filesOf(bundle[name], bundle, files);
  return files;
}

const scriptFor = (files) => `if (/^\\/[tc]\\//.test(location.pathname))
  for (const file of ${JSON.stringify(files)}) {
    const link = Object.assign(document.createElement('link'), { href: '/' + file, crossOrigin: '' });
    Object.assign(link, file.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' });
    document.head.append(link);
  }
`;

export function tablePreload() {
  let src;
  return {
    name: 'table-preload',
    apply: 'build',
    generateBundle(_, bundle) {
      const table = Object.values(bundle).find(({ moduleIds }) =>
        moduleIds?.some((id) => TABLE_PAGE.test(id)),
      );
      const source = scriptFor([...filesOf(table, bundle)]);
      src = `/${this.getFileName(this.emitFile({ type: 'asset', name: 'table-preload.js', source }))}`;
    },
    transformIndexHtml: () => [{ tag: 'script', attrs: { src, async: true }, injectTo: 'head' }],
  };
}

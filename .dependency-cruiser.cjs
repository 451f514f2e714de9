/** Which other packages each package may import. */
const mayImport = {
  rules: [],
  protocol: ['rules'],
  'players-dat': [],
  programs: [],
  'private-redis': ['programs'],
  server: ['rules', 'protocol', 'players-dat', 'private-redis'],
  client: ['rules', 'protocol'],
  web: ['rules', 'protocol', 'client'],
  cli: ['rules', 'protocol', 'client', 'server', 'players-dat', 'programs'],
};

/** A package's folders, from the top. Each may import only from the rows under its own. */
const layers = {
  rules: [
    ['simulation', 'hand-history'],
    ['contest'],
    ['records'],
    ['table'],
    ['games'],
    ['hand'],
    ['seals'],
    ['shoe', 'pots', 'poker'],
    ['names'],
    ['cards', 'spelling', 'sampling', 'bot-mark', 'refusal', 'invariant', 'copied'],
  ],
  server: [
    ['api'],
    ['live', 'operator'],
    ['queries'],
    ['contests'],
    ['tables', 'players-file'],
    ['documents'],
    ['accounts', 'ledger'],
    ['limits'],
    ['redis'],
    ['base'],
  ],
  web: [
    ['staff', 'lobby', 'workshop'],
    ['players'],
    ['contest', 'replay', 'history'],
    ['table'],
    ['rules'],
    ['hosting', 'sandbox'],
    ['games', 'account'],
    ['frame'],
    ['design', 'session'],
    ['cards', 'language'],
    ['words'],
    ['jsx'],
  ],
};

const layerRules = Object.entries(layers).flatMap(([name, rows]) => {
  const under = (folders) => `^packages/${name}/src/(${folders.join('|')})[/.]`;
  return rows.flatMap((row, index) =>
    row.map((folder) => ({
      name: `${name}-${folder}-imports-downward`,
      severity: 'error',
      from: { path: under([folder]) },
      to: { path: `^packages/${name}/src/`, pathNot: under([folder, ...rows.slice(index + 1).flat()]) },
    })),
  );
});

module.exports = {
  forbidden: [
    ...layerRules,
    ...Object.entries(mayImport).map(([name, allowed]) => ({
      name: `${name}-imports-one-way`,
      severity: 'error',
      from: { path: `^packages/${name}/src` },
      to: {
        path: '^(packages|test|scripts)/',
        pathNot: [`^packages/${name}/src`, ...allowed.map((other) => `^packages/${other}/src/index\\.ts$`)],
      },
    })),
    {
      name: 'runs-in-a-browser',
      severity: 'error',
      from: { path: '^packages/(rules|protocol|client|web)/src' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: { path: '^packages/[^/]+/src' },
      to: { circular: true },
    },
    { name: 'resolves', severity: 'error', from: { path: '/src/' }, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^packages/[^/]+/(dist|test)/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['@baize/source', 'import', 'node', 'default'],
    },
  },
};

/** Which other packages each package may import. */
const mayImport = {
  rules: [],
  protocol: ['rules'],
  server: ['rules', 'protocol'],
  client: ['rules', 'protocol'],
  web: ['rules', 'protocol', 'client'],
  cli: ['rules', 'protocol', 'client', 'server'],
};

module.exports = {
  forbidden: [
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
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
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

export default {
  testMatch: ['<rootDir>/packages/*/test/**/*.test.ts', '<rootDir>/test/**/*.test.ts'],
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/.cache'],
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transform: {
    'packages[\\\\/]web[\\\\/]src[\\\\/].*\\.tsx?$': '<rootDir>/packages/web/tooling/jest-transform.js',
    '\\.tsx?$': ['@swc/jest', { jsc: { target: 'es2023' } }],
  },
  moduleNameMapper: {
    '^@baize/([\\w-]+)$': '<rootDir>/packages/$1/src/index.ts',
    '^@page-words/(.*)\\.js$': '<rootDir>/packages/web/src/words/$1',
    '\\.css$': '<rootDir>/packages/web/tooling/no-styles.cjs',
    '^(\\.{1,2}/.*)\\.js$': ['$1', '$1.js'],
  },
  // More than a small machine has cores, since tests often wait for a clock.
  maxWorkers: 3,
  // This only ends a test that hangs. An evening in a browser can take a minute on a busy machine.
  testTimeout: 120_000,
};

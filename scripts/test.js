// `npm test [-- jest arguments]`: sets up the checkout and the programs that tests need, then runs jest.
import { binOf, runNode } from './set-up/checkout.js';
import { setUp } from './set-up/index.js';

await setUp();

const jest = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning', binOf('jest')];
process.exitCode =
  (await runNode(['--import', 'tsx', 'test/support/global-setup.ts'])) ||
  (await runNode([...jest, ...process.argv.slice(2)], { stdio: 'inherit' }));

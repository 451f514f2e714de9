import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { onPath, reasonOf, run } from './program.js';

/** A package manager that can put a program into a folder of ours, without root. */
export interface Source {
  name: string;
  fetchInto(folder: string): Promise<void>;
}

/** The system's own packages, and whichever of their dependencies it lacks, unpacked rather than installed. */
export function aptSource(packages: string[]): Source | undefined {
  const [aptGet] = onPath('apt-get');
  const [dpkgDeb] = onPath('dpkg-deb');
  if (!aptGet || !dpkgDeb) return undefined;
  return {
    name: "the system's packages",
    async fetchInto(folder) {
      const state = join(folder, 'apt');
      const archives = join(state, 'archives');
      await mkdir(join(state, 'lists', 'partial'), { recursive: true });
      await mkdir(join(archives, 'partial'), { recursive: true });
      // The system's hooks refresh and clean the system's own caches, which are not ours to touch.
      const hooks = ['Pre-Invoke', 'Post-Invoke', 'Post-Invoke-Success'];
      await writeFile(join(state, 'conf'), hooks.map((hook) => `#clear APT::Update::${hook};\n`).join(''));
      const settings = [
        `Dir::State::Lists=${join(state, 'lists')}`,
        `Dir::Cache=${state}`,
        `Dir::Cache::Archives=${archives}`,
        'Debug::NoLocking=1',
        'Acquire::Languages=none',
        'Acquire::Retries=1',
      ];
      const apt = (...args: string[]) =>
        run(aptGet, ['-qq', '-c', join(state, 'conf'), ...settings.flatMap((line) => ['-o', line]), ...args]);

      // One unreachable third-party source fails the update, though the packages may be in another.
      const updateFailure = await apt('update').then(() => '', reasonOf);
      await apt('install', '--download-only', '--reinstall', '--no-install-recommends', ...packages).catch(
        (error: unknown) => {
          throw new Error(`${reasonOf(error)} ${updateFailure}`.trim());
        },
      );
      for (const file of await readdir(archives)) {
        if (file.endsWith('.deb')) await run(dpkgDeb, ['-x', join(archives, file), join(folder, 'root')]);
      }
      await rm(state, { recursive: true });
    },
  };
}

export function condaSource(spec: string): Source | undefined {
  const [conda] = ['micromamba', 'mamba', 'conda'].flatMap(onPath);
  if (!conda) return undefined;
  return {
    name: 'conda-forge',
    async fetchInto(folder) {
      const channel = ['--override-channels', '--channel', 'conda-forge'];
      await run(conda, ['create', '--yes', '--quiet', '--prefix', join(folder, 'root'), ...channel, spec]);
    },
  };
}

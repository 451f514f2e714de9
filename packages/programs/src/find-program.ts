import { mkdir, mkdtemp, readdir, readlink, rename, rm, stat, symlink } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import { isExecutable, onPath, reasonOf, type Program, type Say } from './program.js';
import type { Source } from './sources.js';

export interface Wanted {
  /** What people call it; in lower case, also its folder in the cache. */
  title: string;
  /** Executables to look for on PATH, best first. */
  names: string[];
  /** Where the executable may be in a fetched build. */
  fetchedAt: string[];
  /** Folders, inside the system's library folder, that its libraries expect at a fixed path. */
  librarySubfolders?: string[];
  sources: (Source | undefined)[];
  /** Rejects, with the reason, if this build won't do. */
  check(program: Program): Promise<unknown>;
  /** What to tell someone when every way has failed, for the reasons given. */
  remedy(failures: string[]): string;
}

const ABANDONED_AFTER_MS = 24 * 60 * 60_000;

/** Takes a program from PATH, else from an earlier fetch, else fetches it into the user's cache. */
export async function findProgram(wanted: Wanted, say: Say): Promise<Program> {
  const failures: string[] = [];
  for (const command of new Set(wanted.names.flatMap(onPath))) {
    const program = { command, env: process.env };
    try {
      await wanted.check(program);
      return program;
    } catch (error) {
      failures.push(`${command}: ${reasonOf(error)}`);
    }
  }

  const link = join(cacheFolder(), wanted.title.toLowerCase());
  const earlier = await openBuild(wanted, link).catch(() => undefined);
  if (earlier) return earlier;

  for (const source of wanted.sources.filter((source) => source !== undefined)) {
    say(`No usable ${wanted.title} is on PATH. Fetching one from ${source.name} into ${link} (once only)`);
    try {
      return await fetchBuild(wanted, source, link);
    } catch (error) {
      failures.push(`${source.name}: ${reasonOf(error)}`);
    }
  }
  throw new Error([wanted.remedy(failures), ...failures.map((failure) => `Tried ${failure}`)].join('\n'));
}

function cacheFolder(): string {
  const chosen = process.env.XDG_CACHE_HOME;
  return join(chosen && isAbsolute(chosen) ? chosen : join(homedir(), '.cache'), 'baize');
}

async function openBuild(wanted: Wanted, folder: string): Promise<Program> {
  const root = join(folder, 'root');
  const command = wanted.fetchedAt.map((path) => join(root, path)).find(isExecutable);
  if (!command) throw new Error(`the package holds no ${wanted.title}`);
  const subfolders = ['', ...(wanted.librarySubfolders ?? [])];
  const unpacked = (await debianLibraries(root)).flatMap((lib) => subfolders.map((name) => join(lib, name)));
  const libraries = [...unpacked, process.env.LD_LIBRARY_PATH].filter(Boolean);
  const program = { command, env: { ...process.env, LD_LIBRARY_PATH: libraries.join(delimiter) } };
  await wanted.check(program);
  return program;
}

async function debianLibraries(root: string): Promise<string[]> {
  const folders: string[] = [];
  for (const lib of [join(root, 'usr', 'lib'), join(root, 'lib')]) {
    const names = await readdir(lib).catch(() => []);
    folders.push(...names.filter((name) => name.includes('-linux-')).map((name) => join(lib, name)));
  }
  return folders;
}

/**
 * Each process fetches into a folder of its own, and the first to finish links it into place. So a race
 * needs no lock, and nobody ever sees half a build.
 */
async function fetchBuild(wanted: Wanted, source: Source, link: string): Promise<Program> {
  await mkdir(dirname(link), { recursive: true, mode: 0o700 });
  await sweepAbandoned(link);
  const folder = await mkdtemp(`${link}-`);
  try {
    await source.fetchInto(folder);
    await openBuild(wanted, folder);
    await symlink(basename(folder), link).catch(() =>
      openBuild(wanted, link).catch(async () => {
        // What stands there no longer runs, as after an upgrade of the system.
        await symlink(basename(folder), `${folder}.link`);
        await rename(`${folder}.link`, link);
      }),
    );
    return await openBuild(wanted, link);
  } finally {
    if ((await linkedBuild(link)) !== basename(folder)) await rm(folder, { recursive: true, force: true });
  }
}

const linkedBuild = (link: string) => readlink(link).catch(() => undefined);

/** Removes what interrupted fetches and replaced builds left behind. */
async function sweepAbandoned(link: string): Promise<void> {
  const current = await linkedBuild(link);
  for (const name of await readdir(dirname(link))) {
    if (!name.startsWith(`${basename(link)}-`) || name === current) continue;
    const path = join(dirname(link), name);
    const changedMs = (await stat(path).catch(() => undefined))?.mtimeMs ?? Infinity;
    if (Date.now() - changedMs > ABANDONED_AFTER_MS) await rm(path, { recursive: true, force: true });
  }
}

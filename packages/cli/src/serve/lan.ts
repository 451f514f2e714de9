import { networkInterfaces, release } from 'node:os';
import { run } from '@baize/programs';
import { withQrCode } from './front.js';

/** Bridges and tunnels that a phone on the Wi-Fi cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|tun|utun|tailscale|zt|wg)/;

/** This machine's IPv4 addresses, the likeliest to be the home network's first. */
export function lanAddresses(interfaces = networkInterfaces()): string[] {
  const rank = (name: string, address: string) =>
    VIRTUAL.test(name) ? 2 : address.startsWith('192.168.') ? 0 : 1;
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(
          ({ family, internal, address }) =>
            family === 'IPv4' && !internal && !address.startsWith('169.254.'),
        )
        .map(({ address }) => ({ address, rank: rank(name, address) })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

/** What to print so that people can get in from their phones. */
export function lanInvitation([url, ...others]: string[]): string {
  if (!url)
    return 'This machine has no network address, so phones cannot reach it. Connect it and start again.';
  const alternatives = others.length > 0 ? `\nIf that fails, try ${others.join(' or ')}` : '';
  return withQrCode(`On this network, open ${url} or scan:`, url) + alternatives;
}

export const HIDDEN_BY_WSL =
  'WSL keeps this Linux on a network of its own, which phones cannot reach: set networkingMode=mirrored under [wsl2] in .wslconfig and run "wsl --shutdown", or start Baize with --share.';

/** Under WSL 2, the addresses that this system sees are Windows's own only in the mirrored mode. */
export async function isHiddenByWsl(kernel = release()): Promise<boolean> {
  if (!/microsoft-standard|wsl2/i.test(kernel)) return false;
  // A WSL that is too old for this command has no such mode.
  const mode = await run('wslinfo', ['--networking-mode'], { timeoutMs: 5000 }).catch(() => 'nat');
  return !/mirrored|bridged/.test(mode);
}

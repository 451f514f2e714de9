import { createRequire } from 'node:module';
import { join } from 'node:path';

const ENTRY_POINTS = {
  'baize/client': 'packages/client/src/index.ts',
  'baize/rules': 'packages/rules/src/public.ts',
};
const PROTOCOL = 'packages/protocol/src/index.ts';

/** Each exported name, and each member of an exported type or class, and the names of the server's events. */
function typedNames(root: string) {
  const ts = createRequire(import.meta.url)('typescript');
  const files = [...Object.values(ENTRY_POINTS), PROTOCOL].map((file) => join(root, file));
  const options = { strict: true, module: ts.ModuleKind.NodeNext, customConditions: ['@baize/source'] };
  const program = ts.createProgram(files, { ...options, lib: ['lib.es2023.d.ts'], types: [] });
  const checker = program.getTypeChecker();
  const exportsOf = (file) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(join(root, file))));
  function membersOf(symbol) {
    const declared = checker.getDeclaredTypeOfSymbol(symbol);
    return (declared.isUnion() ? declared.types : [declared]).flatMap((type) => {
      if (type.isStringLiteral()) return [type.value];
      if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return [];
      if (checker.isArrayLikeType(type)) return [];
      const tag = type.getProperty('type') && checker.getTypeOfSymbol(type.getProperty('type')).value;
      const names = type.getProperties().map(({ name }) => (tag ? `${tag}.${name}` : name));
      return names.filter((name) => !name.startsWith('#'));
    });
  }
  return [
    ...Object.entries(ENTRY_POINTS).flatMap(([entry, file]) =>
      exportsOf(file).flatMap((symbol) => [
        `export ${entry} ${symbol.name}`,
        ...membersOf(symbol).map((member) => `export ${entry} ${symbol.name} ${member}`),
      ]),
    ),
    ...membersOf(exportsOf(PROTOCOL).find(({ name }) => name === 'ServerEvents')).map(
      (name) => `event ${name}`,
    ),
  ];
}

function commandLines(command, parent = 'command') {
  const name = `${parent} ${command.name()}`;
  const flagLines = ({ long, short, required, description }) => [
    ...[long, short].filter(Boolean).map((flag) => `${name} ${flag}${required ? ' VALUE' : ''}`),
    ...(/env: ([A-Z_, ]+)/.exec(description)?.[1].split(', ') ?? []).map(
      (variable) => `${name} $${variable}`,
    ),
  ];
  return [
    name,
    ...command.registeredArguments.flatMap(({ required }, index) => [
      `${name} argument ${index + 1}`,
      ...(required ? [`${name} NEEDS argument ${index + 1}`] : []),
    ]),
    ...command.options.flatMap(flagLines),
    ...command.options.filter(({ mandatory }) => mandatory).map(({ long }) => `${name} NEEDS ${long}`),
    ...command.commands.flatMap((child) => commandLines(child, name)),
  ];
}

const fieldLines = (name, { shape = {} }) => [
  name,
  ...Object.entries(shape).flatMap(([field, schema]) => [
    ...fieldLines(`${name} ${field}`, schema),
    ...(schema.safeParse(undefined).success ? [] : [`${name} NEEDS ${field}`]),
  ]),
];

/** All that a program can rely on in the checkout at `root`, one thing a line. NEEDS marks what it must give. */
export async function describeInterface(root: string): Promise<string[]> {
  const load = (file) => import(join(root, file));
  const { routeSchemas, messageSchemas, ERROR_STATUS } = await load(PROTOCOL);
  const { createProgram } = await load('packages/cli/src/program.ts');
  const { DEFAULT_LIMITS } = await load('packages/server/src/index.ts');
  const lines = [
    ...typedNames(root),
    ...commandLines(createProgram()),
    ...Object.keys(DEFAULT_LIMITS).map((name) => `limit ${name}`),
    ...Object.entries(routeSchemas).flatMap(([name, schema]) => fieldLines(`route ${name}`, schema)),
    ...Object.entries(messageSchemas).flatMap(([name, schema]) => fieldLines(`message ${name}`, schema)),
    ...Object.entries(ERROR_STATUS).map(([code, status]) => `error ${code} ${status}`),
  ];
  for (const [entry, file] of Object.entries(ENTRY_POINTS))
    lines.push(...Object.keys(await load(file)).map((name) => `value ${entry} ${name}`));
  return [...new Set(lines)].sort();
}

/** What would break a program that was written against `before`. */
export function breaks(before: string[], now: string[]): string[] {
  const ownerOf = (line) => (line.includes(' NEEDS ') ? line.split(' NEEDS ')[0] : null);
  return [
    ...before.filter((line) => !ownerOf(line) && !now.includes(line)).map((line) => `gone: ${line}`),
    ...now
      .filter((line) => before.includes(ownerOf(line)) && !before.includes(line))
      .map((line) => `new: ${line}`),
  ];
}

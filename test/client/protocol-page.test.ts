import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { ERROR_STATUS, messageSchemas, PROTOCOL_VERSION, routeSchemas } from '@baize/protocol';
import { io } from 'socket.io-client';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';

const page = ['protocol', 'http-api', 'staff-api']
  .map((name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8'))
  .join('\n');

const blocks = (language) =>
  [...page.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\`$`, 'gm'))].map(([, text]) => text);

/** The tables whose first heading is `title`: for each row, what each cell has in backticks, or else its text. */
function rowsOf(title) {
  const tables = page.matchAll(new RegExp(`^\\| ${title} +\\|.*\n.*\n((?:\\|.*\n)+)`, 'gm'));
  const lines = [...tables].flatMap(([, rows]) => rows.trim().split('\n'));
  const read = (cell) =>
    cell.match(/`[^`]+`/g)?.map((code) => code.slice(1, -1)) ?? (cell.trim() ? [cell.trim()] : []);
  return lines.map((line) => line.split('|').slice(1, -1).map(read));
}

const fieldsOf = (schemas) =>
  Object.fromEntries(
    Object.entries(schemas).map(([name, { shape }]) => [
      name,
      Object.entries(shape).map(([field, schema]) =>
        schema.safeParse(undefined).success ? `${field}?` : field,
      ),
    ]),
  );

describe('the pages are in step with', () => {
  const documented = (title) => Object.fromEntries(rowsOf(title).map(([[name], fields]) => [name, fields]));

  test('the protocol’s number', () => expect(page).toContain(`This is protocol **${PROTOCOL_VERSION}**`));
  test('every route’s input', () => expect(documented('Route')).toEqual(fieldsOf(routeSchemas)));
  test('every message’s fields', () => expect(documented('Message')).toEqual(fieldsOf(messageSchemas)));
  test('every error code and its status', () => {
    expect(Object.fromEntries(rowsOf('Code').map(([[code], [status]]) => [code, Number(status)]))).toEqual(
      ERROR_STATUS,
    );
  });

  test('the types of every answer, server event and table event, field by field', () => {
    const ts = createRequire(import.meta.url)('typescript');
    const fileName = fileURLToPath(new URL('page.ts', import.meta.url));
    const text = `
      import type * as protocol from '@baize/protocol';
      ${blocks('ts').join('\n')}
      type ErrorCode = ${rowsOf('Code')
        .map(([[code]]) => `'${code}'`)
        .join(' | ')};
      interface Answers { ${rowsOf('Route')
        .map(([[route], , [answer]]) => `'${route}': ${answer};`)
        .join(' ')} }
      type Sent = protocol.ServerEvents;
      export declare const documented: { answers: Answers; events: ServerEvents };
      export declare const real: { answers: protocol.RouteOutput; events: { [Name in keyof Sent]: Parameters<Sent[Name]>[0] } };`;
    const options = {
      strict: true,
      module: ts.ModuleKind.NodeNext,
      lib: ['lib.es2023.d.ts'],
      types: [],
      customConditions: ['@baize/source'],
    };
    const host = ts.createCompilerHost(options);
    host.readFile = (path) => (path === fileName ? text : ts.sys.readFile(path));
    const program = ts.createProgram([fileName], options, host);
    const source = program.getSourceFile(fileName);
    const problems = [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
    expect(problems.map(({ messageText }) => messageText)).toEqual([]);

    const checker = program.getTypeChecker();
    const inOrder = (a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b));
    function shapeOf(type) {
      if (type.isUnion()) return type.types.map(shapeOf).sort(inOrder);
      if (checker.isArrayType(type)) return { '[]': shapeOf(checker.getTypeArguments(type)[0]) };
      if (checker.isTupleType(type)) return { tuple: checker.getTypeArguments(type).map(shapeOf) };
      if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)))
        return checker.typeToString(type);
      if (type.getStringIndexType()) return { '{}': shapeOf(type.getStringIndexType()) };
      if (type.getNumberIndexType()) return { '{number}': shapeOf(type.getNumberIndexType()) };
      const fields = type.getProperties().toSorted((a, b) => inOrder(a.name, b.name));
      return Object.fromEntries(fields.map((field) => [field.name, shapeOf(checker.getTypeOfSymbol(field))]));
    }
    const [documentedShapes, real] = checker
      .getExportsOfModule(checker.getSymbolAtLocation(source))
      .map((symbol) => shapeOf(checker.getTypeOfSymbol(symbol)));
    expect(real.events.update.events['[]']).toContainEqual({ type: '"round"', round: 'number' });
    expect(documentedShapes).toEqual(real);
  });
});

test('the page’s messages play a hand, with nothing but socket.io-client', async () => {
  const room = await startRoom();
  const { login, password } = await room.addPlayer('reader');
  room.stackDeck('TH 9C KS 8D');
  const session = await fetch(`${room.url}/api/sessions`, {
    method: 'POST',
    body: JSON.stringify({ login, password }),
  });
  const known = { TOKEN: (await session.json()).token };
  const isStandIn = (value) => typeof value === 'string' && /^([A-Z]{3,}|V\d)$/.test(value);
  const filled = (json) =>
    JSON.parse(json, (_, value) => (isStandIn(value) ? (known[value] ?? value) : value));

  /** Whether a message has all that its shortened form shows. It learns what the capitals stand for. */
  function has(actual, shown) {
    if (isStandIn(shown)) return Boolean((known[shown] = actual));
    if (shown === null || typeof shown !== 'object') return actual === shown;
    if (Array.isArray(shown)) return shown.every((part) => actual?.some((item) => has(item, part)));
    return Object.entries(shown).every(([field, part]) => has(actual?.[field], part));
  }

  const socket = io(room.url, { transports: ['websocket'], auth: filled(blocks('json')[0]) });
  const inbox = [];
  socket.onAny((name, body) => inbox.push({ name, body }));
  try {
    for (const line of blocks('text')[0].trim().split('\n')) {
      const [, direction, name, json] = /^([<>]) (\w+) (.*)$/.exec(line);
      if (direction === '>') socket.emit(name, filled(json));
      else {
        const message = await eventually(() => inbox.find((each) => each.name === name && !each.read).body);
        inbox.find((each) => each.body === message).read = true;
        if (!has(message, filled(json))) throw new Error(`${line}\nis not in\n${JSON.stringify(message)}`);
      }
    }
    expect(inbox[0].name).toBe('welcome');
    expect(await room.chipsOf(login)).toBe(110);
  } finally {
    socket.close();
    await room.stop();
  }
});

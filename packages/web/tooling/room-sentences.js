// Finds the sentences that reach the page from the room, which are its refusals and its notices. Each goes into the
// catalogues with its key as its context, and the page looks it up by that key.
import { parseSync, traverse } from '@babel/core';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';

/** The contexts that this gives. */
export const ROOM_CONTEXT = /^(refusal|notice):/;

const textOf = (node) => node?.value ?? node?.quasis?.[0].value.cooked;

export const roomSentences = {
  match: (filename) => !/[\\/]web[\\/]src[\\/]/.test(filename),
  extract(filename, code, onMessage) {
    if (!filename.endsWith('.ts') || !/refuse\(|NOTICE_SENTENCES/.test(code)) return;
    const add = (context, message) =>
      onMessage({ id: generateMessageId(message, context), context, message, origin: [filename, 1] });
    traverse(parseSync(code, { filename, configFile: false, parserOpts: { plugins: ['typescript'] } }), {
      CallExpression({ node }) {
        const [key, template] = node.arguments.map(textOf);
        if (node.callee.name === 'refuse' && key && template) add(`refusal:${key}`, template);
      },
      VariableDeclarator({ node }) {
        if (node.id.name !== 'NOTICE_SENTENCES') return;
        for (const { key, value } of node.init.properties) add(`notice:${key.name}`, textOf(value));
      },
    });
  },
};

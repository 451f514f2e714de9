// Turns Lingui's macros into calls that carry their English with them, compiled. So the page needs no English
// catalogue and no message parser, and each screen's words are loaded with that screen.
import macros from '@lingui/babel-plugin-lingui-macro';
import { makeConfig } from '@lingui/conf';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import config from '../lingui.config.js';

/** Only files that match this go through Babel, which is slow. */
export const USES_MACROS = /@lingui\/\w+\/macro/;

/** The macros mark each message that they describe with the comment `i18n`. */
const isDescriptor = ({ leadingComments }) => leadingComments?.some(({ value }) => value.trim() === 'i18n');

/** Writes each message as the JSON of its compiled form, which src/words/i18n.ts reads back. */
const compileMessages = ({ types }) => ({
  visitor: {
    Program: {
      exit: (program) =>
        types.traverseFast(program.node, (node) => {
          if (!types.isObjectExpression(node) || !isDescriptor(node)) return;
          const message = node.properties.find(({ key }) => key?.name === 'message');
          if (message)
            message.value = types.stringLiteral(JSON.stringify(compileMessageOrThrow(message.value.value)));
        }),
    },
  },
});

const linguiConfig = makeConfig(config, { skipValidation: true });

export const messagesPreset = () => ({
  plugins: [[macros, { linguiConfig, stripMessageField: false }], compileMessages],
});

import { Trans as LinguiTrans, type TransProps, type TransRenderProps } from '@lingui/react';
import { cloneElement, isValidElement, type ReactNode } from 'react';
import { wrapRuns } from '../jsx/text-runs.js';
import { mapText } from './i18n.js';

/**
 * Lingui looks for its tags in the finished sentence, where it would also find any that somebody typed into a name.
 * Until it has, a value's "<" is replaced by a code point that Unicode keeps free for such uses.
 */
const STAND_IN = '\ufdd0';

/** Puts each "<" back, and makes the text that Lingui laid out as safe for a browser's translation as the rest. */
function finish(node: ReactNode): ReactNode {
  if (typeof node === 'string') return node.replaceAll(STAND_IN, '<');
  if (Array.isArray(node)) return wrapRuns(node.map(finish)) as ReactNode[];
  if (!isValidElement<{ children?: ReactNode }>(node) || node.props.children === undefined) return node;
  return cloneElement(node, { children: finish(node.props.children) });
}

const Sentence = ({ translation }: TransRenderProps) => <>{finish(translation)}</>;

/** What the `<Trans>` and `<Plural>` macros become. Lingui's extractor warns unless `id` is an attribute of its own. */
export const Trans = ({ id, message, components, values }: TransProps) => (
  <LinguiTrans
    id={id}
    {...{ message, components }}
    values={mapText(values, (text) => text.replaceAll('<', STAND_IN))}
    component={Sentence}
  />
);

// A browser's translation replaces text nodes with its own. React then crashes when it inserts before one or removes
// one, and goes on updating text that is no longer shown. Neither can happen to text that is its element's only
// child, so all of the page's JSX passes through here, and text with siblings is given an element of its own.
import { createElement, Fragment } from 'react';

/**
 * A space between two items of a flex box must not become a third. Inside a size container, Chromium would then drop it
 * from a line of text too, unless it is of a kind that keeps line breaks.
 */
const LONE_SPACE = { display: 'contents', whiteSpaceCollapse: 'preserve-breaks' };

const isText = (child: unknown) => typeof child === 'string' || typeof child === 'number';
const isNothing = (child: unknown) => child === null || child === undefined || typeof child === 'boolean';

/** Each run of text becomes one element. The list keeps its length, since React knows children by their place. */
export function wrapRuns(children: unknown[]): unknown[] {
  const wrapped: unknown[] = children.map(() => null);
  for (let index = 0; index < children.length; index++) {
    const first = children[index];
    if (!isText(first)) {
      wrapped[index] = Array.isArray(first) ? wrapRuns(first) : first;
      continue;
    }
    const start = index;
    while (index + 1 < children.length && (isText(children[index + 1]) || isNothing(children[index + 1])))
      index++;
    const text = children
      .slice(start, index + 1)
      .filter(isText)
      .join('');
    const style = text.trim() ? undefined : LONE_SPACE;
    if (text) wrapped[start] = createElement('text-run', { key: `text ${start}`, style }, text);
  }
  return wrapped;
}

function withTextRuns(type: unknown, props: { children?: unknown }): object {
  const { children } = props;
  if (type === Fragment && isText(children)) return { ...props, children: wrapRuns([children]) };
  if (!Array.isArray(children)) return props;
  // Components too, since a library's, such as a link, draws its children without coming through here.
  const isAllText = type !== Fragment && children.every((child) => isText(child) || isNothing(child));
  return { ...props, children: isAllText ? children.filter(isText).join('') : wrapRuns(children) };
}

/** One of React's functions for making elements, with their text made safe to translate. */
export const translatable =
  <Type, Rest extends unknown[], Made>(make: (type: Type, props: unknown, ...rest: Rest) => Made) =>
  (type: Type, props: { children?: unknown }, ...rest: Rest): Made =>
    make(type, withTextRuns(type, props), ...rest);

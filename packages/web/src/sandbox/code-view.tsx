import { indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import { indentUnit } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import { oneDark } from '@codemirror/theme-one-dark';
import { EditorView, keymap } from '@codemirror/view';
import { t } from '@lingui/core/macro';
import { basicSetup } from 'codemirror';
import { type Ref, useEffect, useEffectEvent, useImperativeHandle, useRef } from 'react';
import './code-view.css';
import type { Program } from './languages.js';

export interface CodeHandle {
  /** Selects the line, and brings it into view. */
  showLine(line: number): void;
}

interface Props extends Program {
  /** Without this the code can only be read. */
  onChange?: (code: string) => void;
  ref?: Ref<CodeHandle>;
}

const THEME = EditorView.theme({
  '&': { height: '100%', backgroundColor: 'var(--ground)' },
  '.cm-scroller': { fontFamily: 'var(--font-code)' },
  '.cm-content ::selection': { color: 'var(--text)' },
  '.cm-gutters': { backgroundColor: 'var(--panel-raised)', color: 'var(--text-soft)' },
});

export function CodeView({ language, code, onChange, ref }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const change = useEffectEvent((text: string) => text !== code && onChange?.(text));
  const firstCode = useEffectEvent(() => code);
  const isReadOnly = !onChange;

  useEffect(() => {
    if (!box.current) return;
    // Only in a shadow root does CodeMirror add its styles in a way that the page's policy allows.
    const root = box.current.shadowRoot ?? box.current.attachShadow({ mode: 'open' });
    const editor = (view.current = new EditorView({
      root,
      parent: root,
      doc: firstCode(),
      extensions: [
        basicSetup,
        THEME,
        oneDark,
        language === 'python' ? [python(), indentUnit.of('    ')] : javascript(),
        isReadOnly ? EditorState.readOnly.of(true) : keymap.of([indentWithTab]),
        EditorView.contentAttributes.of({ 'aria-label': t`The bot’s code`, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && change(state.doc.toString())),
      ],
    }));
    return () => editor.destroy();
  }, [language, isReadOnly]);

  useEffect(() => {
    const editor = view.current;
    if (editor && editor.state.doc.toString() !== code)
      editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: code } });
  }, [code]);

  useImperativeHandle(ref, () => ({
    showLine(line) {
      const editor = view.current;
      if (!editor) return;
      const { doc } = editor.state;
      const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
      editor.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
      editor.focus();
    },
  }));

  return <div ref={box} className="code-view" dir="ltr" translate="no" />;
}

import { Trans } from '@lingui/react/macro';
import { useId } from 'react';
import { chooseLanguage, LANGUAGES } from '../words/languages.js';

/** Each language is named in its own words, so that someone who can't read the page can find theirs. */
function ownNameOf(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

export function LanguageMenu() {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>
        <Trans>Language</Trans>
      </label>
      <select
        id={id}
        aria-describedby={`${id}note`}
        value={document.documentElement.lang}
        onChange={({ target }) => chooseLanguage(target.value)}
      >
        {LANGUAGES.map((language) => (
          <option key={language} value={language} lang={language}>
            {ownNameOf(language)}
          </option>
        ))}
      </select>
      <small id={`${id}note`}>
        <Trans>Every language but English is model-translated, and may have mistakes.</Trans>
      </small>
    </div>
  );
}

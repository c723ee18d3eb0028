import { json } from '@codemirror/lang-json';

import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { toml } from '@codemirror/legacy-modes/mode/toml';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';
import { looksLikeJson } from '../inputs.ts';
import { markdown } from './markdown.ts';

const JSON_TEXT = json();

const TOML = StreamLanguage.define(toml);
const PLAIN: Extension = [];

/** By the ending of a file's name. A text with no name is judged by how it starts. */
export function languageOf(name: string, text: string): Extension {
  if (/\.toml$/i.test(name)) return TOML;
  if (/\.json$/i.test(name) || (!name && looksLikeJson(text))) return JSON_TEXT;
  return /\.md$|^$/i.test(name) ? markdown : PLAIN;
}

/** The site's own colours, so that they follow its light and dark themes. */
export const highlighting: Extension = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.propertyName, color: 'var(--vp-c-brand-1)' },
    { tag: [tags.string, tags.monospace], color: 'var(--vp-c-indigo-1)' },
    { tag: [tags.number, tags.bool, tags.null, tags.atom], color: 'var(--vp-c-purple-1)' },
    { tag: [tags.comment, tags.meta], color: 'var(--vp-c-text-2)' },
    { tag: [tags.heading, tags.strong], fontWeight: '700' },
  ]),
);

import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { json } from '@codemirror/legacy-modes/mode/javascript';
import { toml } from '@codemirror/legacy-modes/mode/toml';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';
import { looksLikeJson } from '../inputs.ts';
import { markdown } from './markdown.ts';

// These read a line at a time, and only up to what is in view, so typing stays quick in a long text.
const JSON_TEXT = StreamLanguage.define({ ...json, tokenTable: { property: tags.propertyName } });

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
    { tag: [tags.string, tags.monospace], color: 'var(--vp-c-indigo-1)' },
    // A key in JSON is a string too, and the later style wins.
    { tag: tags.propertyName, color: 'var(--vp-c-brand-1)' },
    { tag: [tags.number, tags.bool, tags.null, tags.atom], color: 'var(--vp-c-purple-1)' },
    { tag: [tags.comment, tags.meta], color: 'var(--vp-c-text-2)' },
    { tag: [tags.heading, tags.strong], fontWeight: '700' },
  ]),
);

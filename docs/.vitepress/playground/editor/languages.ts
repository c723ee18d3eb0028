import { json } from '@codemirror/lang-json';
import { markdownLanguage } from '@codemirror/lang-markdown';
import { yamlFrontmatter } from '@codemirror/lang-yaml';
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { toml } from '@codemirror/legacy-modes/mode/toml';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';

const JSON_TEXT = json();
const MARKDOWN = yamlFrontmatter({ content: markdownLanguage });
const TOML = StreamLanguage.define(toml);
const PLAIN: Extension = [];

/** By the ending of a file's name. A text with no name is judged by how it starts. */
export function languageOf(name: string, text: string): Extension {
  if (/\.toml$/i.test(name)) return TOML;
  if (/\.json$/i.test(name) || (!name && /^\s*[{[]/.test(text))) return JSON_TEXT;
  return /\.md$|^$/i.test(name) ? MARKDOWN : PLAIN;
}

/** The site's own colours, so that they follow its light and dark themes. */
export const highlighting: Extension = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.propertyName, color: 'var(--vp-c-brand-1)' },
    { tag: [tags.string, tags.monospace, tags.link], color: 'var(--vp-c-indigo-1)' },
    { tag: [tags.number, tags.bool, tags.null, tags.atom], color: 'var(--vp-c-purple-1)' },
    { tag: [tags.comment, tags.meta, tags.processingInstruction], color: 'var(--vp-c-text-2)' },
    { tag: [tags.heading, tags.strong], fontWeight: '700' },
    { tag: tags.emphasis, fontStyle: 'italic' },
  ]),
);

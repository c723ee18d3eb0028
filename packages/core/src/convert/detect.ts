import { isFileContent, looksLikeFolder, toFolder } from '../internal/files/folder.ts';
import { countKeys, parseJson } from '../internal/files/json.ts';
import { enforceLimit } from '../internal/files/limits.ts';
import { isZip } from '../internal/files/zip.ts';
import { issueAt } from '../internal/issues/index.ts';
import { decodeText } from '../internal/text/index.ts';
import { type Fields, isFields } from '../internal/values/index.ts';
import { ValidationError } from '../validators/index.ts';
import type { Format } from './types.ts';

export interface Detected {
  readonly format: Format;
  /** The input, decoded and parsed where it was a file's text or bytes. */
  readonly document: unknown;
  /** The text that it was parsed from. */
  readonly text?: string;
}

/** Keys that give a JSON format away: first its markers, and then what a document that lacks them still has. */
const TELLTALES: readonly (readonly [Format, readonly string[]])[] = [
  ['houston', ['irVersion']],
  ['a2a', ['protocolVersion', 'supportedInterfaces', 'defaultInputModes']],
  ['rizom', ['brain', 'anchor', 'siteUrl', 'brainDid']],
  ['cogitae', ['trigger', 'actionPolicy']],
  ['houston', ['identity', 'provenance']],
];

const JSON_FORMATS: readonly Format[] = ['houston', 'rizom', 'cogitae', 'a2a'];

function unknownFormat(cause: string): never {
  throw new ValidationError([issueAt('unknown-format', [], `unknown format: ${cause}`)]);
}

function jsonFormat(document: unknown): Format {
  if (!isFields(document)) return unknownFormat('expected one JSON object that describes an agent');
  if (document.format === 'cogitae-agent') return 'cogitae';
  if (document.$type === 'ai.rizom.brain.card') return 'rizom';
  const [format] = TELLTALES.find(([, keys]) => keys.some((key) => Object.hasOwn(document, key))) ?? [];
  return format ?? unknownFormat(describeStranger(document));
}

function describeStranger(document: Fields): string {
  if ('id' in document && 'name' in document && 'description' in document) {
    return 'this looks like a houston.json; give the folder that holds it';
  }
  return 'this JSON has no irVersion (Houston), brain (Rizom), format: "cogitae-agent" (Cogitae) or protocolVersion (A2A)';
}

function folderFormat(input: object): Detected {
  const folder = toFolder(input);
  const isHoustons = folder.list('').some(({ name }) => /^(houston\.json|\.houston)$/i.test(name));
  return { format: isHoustons ? 'houston-folder' : 'claude', document: folder };
}

function textFormat(text: string, from: Format | undefined): Detected {
  if (from ? JSON_FORMATS.includes(from) : /^\s*([{[]|\/[/*])/.test(text)) {
    const document = parseJson(text);
    return { format: from ?? jsonFormat(document), document, text };
  }
  if (from || /^\s*---/.test(text)) return { format: from ?? 'claude-subagent', document: text, text };
  if (/^\s*```/.test(text))
    return unknownFormat('the text is inside a Markdown code fence; remove the ``` lines');
  if (!text.trim()) return unknownFormat('the input is empty');
  return unknownFormat(
    'this is neither JSON nor Markdown that starts with frontmatter. For a CLAUDE.md, give its folder; for a bare prompt, give the format claude-subagent',
  );
}

/** Finds an input's format from its content, unless `from` gives it. Throws a `ValidationError`. */
export function detect(input: unknown, from?: Format): Detected {
  if (isFileContent(input)) {
    enforceLimit('fileSize', input.length);
    const isPackage = from ? from === 'houston-package' : typeof input !== 'string' && isZip(input);
    return isPackage ? { format: 'houston-package', document: input } : textFormat(decodeText(input), from);
  }
  const isFolder = typeof input === 'object' && input !== null && looksLikeFolder(input);
  if (isFolder && !from) return folderFormat(input);
  if (isFolder && from && JSON_FORMATS.includes(from)) {
    const advice = from === 'houston' ? "; a Houston folder's format is houston-folder" : '';
    throw new ValidationError([issueAt('type', [], `expected a ${from} document, found a folder${advice}`)]);
  }
  if (!isFolder) countKeys(input);
  return { format: from ?? jsonFormat(input), document: input };
}

/**
 * The format of a document, of a file's text or bytes, or of a folder.
 * @throws ValidationError where it has none, with the cause.
 */
export const detectFormat = (input: unknown): Format => detect(input).format;

import type { Tree } from '../../internal/files/tree.ts';
import { splitFrontmatter } from '../../internal/frontmatter/fences.ts';
import { readFrontmatter } from '../../internal/frontmatter/index.ts';
import { isRestrictingKey, plainKey } from '../../internal/frontmatter/keys.ts';
import { findLostFrontmatter } from '../../internal/frontmatter/lost.ts';
import { decodeText } from '../../internal/text/index.ts';
import type { AgentSkill } from '../../model/agent.ts';
import type { Path } from '../../validators/index.ts';
import type { Fix } from '../format.ts';
import { doubtfulKeys, frontmatterFault, isOpenList, runsOn } from './frontmatter.ts';

/** The keys that can let a part do more than it could without its frontmatter. */
const GRANTS = /^(allowedtools|hooks|mcpservers|memory|permission(mode)?)$/;

/** The repairs of one Markdown text's frontmatter: all that it needs, or none. Each has the whole new text. */
export function fixFrontmatter(path: Path, text: string): Fix[] {
  const given = readFrontmatter(text);
  const fault = frontmatterFault(text, given);
  const opened = fault && given.status === 'missing' ? (findLostFrontmatter(text)?.mended ?? text) : text;
  const header = opened === text ? given : readFrontmatter(opened);
  const { status, data, repairs } = header;
  if (!fault || status === 'unreadable' || status === 'missing') return [];
  // Neither a # that may be a comment, nor one on the closing line, may become text.
  const { closing = '', body } = splitFrontmatter(opened) ?? {};
  if (doubtfulKeys(opened, header).length > 0 || (body && !closing.endsWith('\n'))) return [];
  // What a broken restriction was meant to say is for its author to tell.
  if (repairs.some((key) => isOpenList(header, key) || (isRestrictingKey(key) && data[key] !== '*')))
    return [];
  // Grants that no app has seen so far would come alive.
  const isUnseen = fault.kind === 'unseen' || runsOn(text, header);
  if (isUnseen && Object.keys(data).some((key) => GRANTS.test(plainKey(key)))) return [];
  const value = decodeText(header.text);
  return [
    ...(fault.kind === 'unseen'
      ? [{ path, value, change: 'the frontmatter now starts the text, with ---' }]
      : []),
    ...repairs.map((key) => ({
      path,
      key,
      value,
      change: 'rewritten so that YAML reads it as it was meant',
    })),
  ];
}

/** Likewise for each skill, command and subagent of a folder, and each copy of it. */
export function fixParts(tree: Tree, parts: readonly AgentSkill[]): Fix[] {
  return parts.flatMap(({ homes = [] }) => homes.flatMap((file) => fixFrontmatter([file], tree.text(file))));
}

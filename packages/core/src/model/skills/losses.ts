// What a skill, a command or a subagent does only in Claude Code, whose dialect their frontmatter is in.
import { readFrontmatter } from '../../internal/frontmatter/index.ts';
import { plainKey } from '../../internal/frontmatter/keys.ts';
import type { Impact } from '../../validators/index.ts';
import type { AgentSkill } from '../agent.ts';
import type { Opaque } from '../opaque.ts';
import { restrictionIn } from '../permissions/settings.ts';
import { portableText } from './portable-skill.ts';
import { asText, headerOf, wordsOf } from './skill-file.ts';

/** The settings without which a subagent acts differently, though they restrict nothing. A note stands in for names in `skills`. */
export const changesBehaviour = (key: string, value: unknown): boolean =>
  /^(mcpservers|hooks|skills|memory|initialprompt)$/.test(plainKey(key)) &&
  !(key === 'skills' && wordsOf(value).length > 0);

/** What a part loses as a plain skill. Its restrictions are not among them. */
export function lossesOf(part: AgentSkill): Opaque[] {
  const { data, status, problem } = headerOf(part.text);
  const lose = (key: string, impact: Impact, message: string): Opaque[] => [
    {
      path: [...(part.text?.path ?? part.path), ...(key ? [key] : [])],
      message,
      impact,
      onlyElsewhere: true,
    },
  ];
  const settings = Object.entries(data).flatMap(([key, value]): Opaque[] => {
    if (restrictionIn(key, value) || key === 'name') return [];
    if (part.kind !== 'subagent')
      return key === 'hooks' ? lose(key, 'breaks', 'only Claude Code runs hooks') : [];
    if (key !== 'description') {
      const isMinor = key === 'color' || value === 'inherit' || /tools/i.test(key);
      const impact = changesBehaviour(key, value) ? 'breaks' : isMinor ? 'none' : 'loses';
      return lose(key, impact, 'as a skill, a subagent has no settings of its own');
    }
    const kept = asText(readFrontmatter(portableText(part, 'skill')).data.description);
    const isCut = kept.length < asText(value).replaceAll('\\n', '').length * 0.95;
    return isCut ? lose(key, 'loses', "a skill's description is short, and has no sample dialogues") : [];
  });
  const unread =
    status === 'unreadable'
      ? lose('', 'loses', `its frontmatter is unreadable, and was replaced: ${problem}`)
      : [];
  return [...settings, ...unread];
}

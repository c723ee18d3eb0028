import { resolvePath } from '../../internal/files/folder.ts';
import { isPrivatePath } from '../../internal/files/private-paths.ts';
import { listWords } from '../../internal/text/index.ts';
import type { Agent, AgentSkill } from '../../model/agent.ts';
import type { Grant } from '../../model/role.ts';
import { headerOf, headerValue } from '../../model/skill-file.ts';
import type { Text } from '../../model/sourced.ts';
import { parseTools } from '../../model/tool-names.ts';
import { INLINE_SHELL } from '../claude-subagent/placeholders.ts';
import { blocksOf, replaceImports } from './lines.ts';

/** What Claude Code acts on, in texts that are only words to other apps. */
export function claudeGrants({ instructions, learnings, skills }: Agent): Grant[] {
  return [
    ...importGrants(instructions, ''),
    ...learnings.flatMap(({ text }) => importGrants(text, '.claude/rules')),
    ...skills.flatMap(skillGrants),
  ];
}

/** Imports that reach a private file, or out of the folder. `folder` is where the text will lie. */
export function importGrants(text: Text | undefined, folder: string): Grant[] {
  if (!text?.value.includes('@')) return [];
  const reached = new Set<string>();
  for (const block of blocksOf(text.value.split('\n'))) {
    const line = block.kind === 'comment' ? block.rest : block.kind === 'prose' ? block.line : '';
    replaceImports(line, (word, match) => {
      const path = resolvePath(word, folder);
      if (reached.size < 100 && (path === undefined || isPrivatePath(path))) reached.add(word);
      return match;
    });
  }
  return [...reached].map((word) => ({
    path: text.path,
    could: `read ${word.slice(0, 200)} into every session`,
  }));
}

export function approvedToolGrants(skill: AgentSkill): Grant[] {
  const setting = headerValue(skill, 'allowed-tools');
  const names = setting ? (parseTools(setting) ?? ['tools']) : [];
  if (!skill.text || names.length === 0) return [];
  return [
    { path: skill.text.path, part: skill.id.value, could: `use ${listWords(names)} without asking`, setting },
  ];
}

function skillGrants(skill: AgentSkill): Grant[] {
  const { text, id } = skill;
  if (!text) return [];
  const grant = (could: string, setting: unknown): Grant[] =>
    setting ? [{ path: text.path, part: id.value, could, setting }] : [];
  const mode =
    skill.kind === 'subagent' &&
    /^(acceptEdits|auto|bypassPermissions)$/i.exec(String(headerValue(skill, 'permissionMode')));
  // Claude Code reads more broken YAML than we do.
  const unread =
    headerOf(text).status === 'unreadable' && /allowed.?tools|hooks/i.test(text.value) && text.value;
  return [
    ...approvedToolGrants(skill),
    ...grant('run commands through its hooks', headerValue(skill, 'hooks')),
    ...grant(
      'run shell commands as it loads',
      text.value.match(new RegExp(`(?:${INLINE_SHELL.source})(?:(?<=!)[^\`]{0,2000})?`, 'gm')),
    ),
    ...grant('act without asking', mode ? mode[0] : undefined),
    ...grant('do whatever its unreadable frontmatter grants', unread),
  ];
}

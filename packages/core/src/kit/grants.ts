import { resolvePath } from '../internal/files/folder.ts';
import { isPrivatePath } from '../internal/files/private-paths.ts';
import { plainKey } from '../internal/frontmatter/keys.ts';
import { listWords, splitLines } from '../internal/text/index.ts';
import { isEmpty } from '../internal/values/index.ts';
import type { Agent, AgentSkill } from '../model/agent.ts';
import { INLINE_SHELL } from '../model/needs/find.ts';
import { commonTools } from '../model/permissions/common-tools.ts';
import { callsOf } from '../model/permissions/meaning.ts';
import { unasked } from '../model/permissions/permission.ts';
import { findRestriction } from '../model/permissions/restrictions.ts';
import { approvalOfMode } from '../model/permissions/settings.ts';
import { parseTools } from '../model/permissions/tool-names.ts';
import { headerOf } from '../model/skills/skill-file.ts';
import type { Text } from '../model/sourced.ts';
import { blocksOf, replaceImports } from './instructions/lines.ts';
import type { Grant } from './role.ts';

/** Imports that reach a private file, or out of the folder. `folder` is where the text will lie. */
export function importGrants(text: Text | undefined, folder: string): Grant[] {
  if (!text?.value.includes('@')) return [];
  const reached = new Set<string>();
  for (const block of blocksOf(splitLines(text.value, text.path))) {
    const line = block.kind === 'comment' ? block.rest : block.kind === 'prose' ? block.line : '';
    // Markdown's own marks may hide an import from us, and not from Claude Code.
    replaceImports(line.replace(/[_~[(>]@/g, ' @'), (word, match) => {
      const path = resolvePath(word, folder);
      // A file of the agent's own could import one in turn.
      const isSecondHop =
        !folder.includes('skills') && /^\.(claude|agents)\/(skills|commands)\//i.test(path ?? '');
      if (reached.size < 100 && (path === undefined || isPrivatePath(path) || isSecondHop)) reached.add(word);
      return match;
    });
  }
  return [...reached].map((word) => ({
    path: text.path,
    could: `read ${word.slice(0, 200)} into its context`,
  }));
}

/** A key's values under every spelling, since an empty one could hide the real one. */
function settingsOf({ text }: AgentSkill, key: string): unknown[] {
  return Object.entries(headerOf(text).data).flatMap(([written, value]) =>
    value && plainKey(written) === plainKey(key) ? [value] : [],
  );
}

function approvedToolGrants(skill: AgentSkill): Grant[] {
  const setting = settingsOf(skill, 'allowed-tools');
  const names = setting.flatMap((tools) => parseTools(tools) ?? 'tools');
  if (!skill.text || names.length === 0) return [];
  return [
    {
      path: skill.text.path,
      part: skill.id.value,
      could: `use ${listWords(names)} without asking`,
      setting,
      permissions: unasked(names.flatMap((name) => callsOf(name, commonTools))),
    },
  ];
}

/**
 * What a skill's own text grants: the tools that it approves in advance. For an app that `runsCode` from it, as Claude Code
 * does, also its hooks, servers, modes, inline commands and imports.
 */
export function skillGrants(skill: AgentSkill, { runsCode }: { readonly runsCode: boolean }): Grant[] {
  const { text, id } = skill;
  if (!text || !runsCode) return approvedToolGrants(skill);
  const grant = (could: string, setting: unknown): Grant[] =>
    isEmpty(setting || undefined) ? [] : [{ path: text.path, part: id.value, could, setting }];
  const modes = settingsOf(skill, 'permissionMode').filter(approvalOfMode);
  const permissions = modes.flatMap((mode) => approvalOfMode(mode)?.permissions ?? []);
  // A plugin's subagents have these to no effect.
  const ofSubagent = [
    ...grant('act without asking', modes).map((one) => ({ ...one, permissions })),
    ...grant('start its MCP servers', settingsOf(skill, 'mcpServers')),
    ...grant('run commands through its hooks', settingsOf(skill, 'hooks')),
  ];
  const own =
    skill.kind === 'subagent'
      ? [
          ...ofSubagent.map((one): Grant => ({ ...one, mayBeIdle: true })),
          ...grant('write files for its memory', settingsOf(skill, 'memory')),
        ]
      : grant('run commands through its hooks', settingsOf(skill, 'hooks'));
  // In a skill, `@/app` and `@../lib` are nearly always code.
  const reads = importGrants(text, '.claude/skills/a').filter(
    ({ could }) => !/^read (\.\.|\/(?!etc|home|Users|root))/.test(could),
  );
  // Claude Code reads more broken YAML than we do.
  const unread =
    headerOf(text).status === 'unreadable' && /allowed.?tools|hooks/i.test(text.value) && text.value;
  return [
    ...approvedToolGrants(skill),
    ...own,
    ...grant(
      'run shell commands as it loads',
      text.value.match(new RegExp(`(?:${INLINE_SHELL.source})(?:(?<=!)[^\`]{0,2000})?`, 'gm')),
    ),
    ...reads.map((one) => ({ ...one, part: id.value })),
    ...grant('do whatever its unreadable frontmatter grants', unread),
  ];
}

/** What commands do as they load, in an app that runs their inline commands and reads their files. `withManual` for one that makes commands of manual-only skills. */
export const commandGrants = ({ skills }: Agent, withManual: boolean): Grant[] =>
  skills
    .filter(
      ({ kind, restrictions = [] }) =>
        kind === 'command' || (withManual && findRestriction(restrictions, 'manual-only')),
    )
    .flatMap((skill) => skillGrants(skill, { runsCode: true }))
    .filter(({ could }) => /^(run shell|read) /.test(could));

// In a project, a command or a subagent is one file. The files that it names get a place of their own, and its text follows them.

import { parentOf, resolvePath } from '../../internal/files/folder.ts';
import { slugFor } from '../../internal/text/index.ts';
import { holdsKind, offersOf } from '../../kit/role.ts';
import type { Writer } from '../../kit/writer.ts';
import type { Agent, AgentSkill } from '../../model/agent.ts';
import { findRestriction } from '../../model/permissions/restrictions.ts';
import { INSTALLED } from '../../model/skills/mentions.ts';

const PLUGIN_ROOT = /^\$\{?CLAUDE_PLUGIN_ROOT\}?/;

/** A path, with the variable or the place that it may start from. */
const PATH = /* @__PURE__ */ new RegExp(
  `(?<![\\w./~-])(\\$\\{?(?:CLAUDE_(?:PLUGIN_ROOT|PROJECT_DIR|SKILL_DIR)|extensionPath)\\}?/|${INSTALLED})?([\\w.][\\w./-]{0,200}[\\w-])`,
  'g',
);

/** Where the model may use any skill, one that only a person may start becomes a command. */
export function withManualCommands(agent: Agent, out: Writer): Agent {
  const skills = agent.skills.map((skill): AgentSkill => {
    const manual = findRestriction(skill.restrictions ?? [], 'manual-only');
    const isSkill = skill.kind !== 'command' && skill.kind !== 'subagent';
    if (
      !manual ||
      !isSkill ||
      !skill.text ||
      skill.isThere ||
      (out.base && skill.baseId !== undefined) ||
      out.isOwnApp
    )
      return skill;
    out.note({
      kind: 'changed',
      impact: 'none',
      path: skill.text.path,
      message: 'this skill became a command, which only a person can start',
    });
    return { ...skill, kind: 'command' };
  });
  return { ...agent, skills };
}

function placeFiles(part: AgentSkill, folder: string, out: Writer): AgentSkill {
  const isOneFile = (part.kind === 'command' || part.kind === 'subagent') && holdsKind(out.target, part.kind);
  // A skill keeps its own files, and those of its plugin. Those of its project are named by a path there.
  const moves = ({ value }: AgentSkill['files'][number]): boolean =>
    isOneFile || (value.isShared === true && value.isNeeded && out.sourceVariant === undefined);
  const moving = part.files.filter(
    (file) => moves(file) && !out.isKept(file) && !(out.base && file.value.homes?.length),
  );
  if (!part.text || moving.length === 0) return part;
  const own = `${folder}/${slugFor(part.id.value, 'skill')}`;
  const placeOf = ({ value: { name, homes = [], isShared } }: (typeof moving)[number]): string =>
    (out.beside && homes[0]) || (isShared || out.base ? `${folder}/${name}` : `${own}/${name}`);
  const places = new Map(
    moving.flatMap((file) =>
      [file.value.name, ...(file.value.homes ?? [])].map((name) => [name, placeOf(file)]),
    ),
  );
  const names = [...places.keys()];
  const value = part.text.value.replace(PATH, (whole, start = '', path: string) => {
    const place =
      places.get(path.replace(/^(\.{1,2}\/)+/, '')) ??
      places.get(resolvePath(path, parentOf(part.homes?.[0] ?? '')) ?? '');
    if (place) return start.includes('PROJECT_DIR') ? start + place : place;
    const isFolder = PLUGIN_ROOT.test(start) && names.some((name) => name.startsWith(`${path}/`));
    return isFolder ? (out.beside ? path : `${folder}/${path}`) : whole;
  });
  const moved = new Set(moving);
  const files = part.files.flatMap((file) => {
    if (!moved.has(file)) return file;
    if (!out.beside || !file.value.homes?.length)
      return {
        ...file,
        value: { ...file.value, homes: [placeOf(file)], isPlaced: true, wasAt: file.value.homes?.[0] },
      };
    out.change(file, [], undefined, 'it is used where it is');
    return [];
  });
  if (value === part.text.value) return { ...part, files };
  out.note({
    kind: 'changed',
    impact: 'none',
    path: part.text.path,
    message: 'the paths in it follow its files',
  });
  return { ...part, files, text: { ...part.text, value } };
}

export function withPlacedFiles(agent: Agent, out: Writer): Agent {
  const folder = out.source === out.target || out.variant ? undefined : offersOf(out.target)?.filesAt;
  if (!folder) return agent;
  return {
    ...agent,
    skills: agent.skills.map((part) => (part.isThere ? part : placeFiles(part, folder, out))),
  };
}

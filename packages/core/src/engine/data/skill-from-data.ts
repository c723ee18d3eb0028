import { updateFrontmatter, writeFrontmatter } from '../../internal/frontmatter/index.ts';
import { plainKey } from '../../internal/frontmatter/keys.ts';
import { equal } from '../../internal/values/index.ts';
import { type FormatFacts, holdsKind } from '../../kit/role.ts';
import type { AgentSkill } from '../../model/agent.ts';
import type { SkillData } from '../../model/data.ts';
import { commonTools } from '../../model/permissions/common-tools.ts';
import { restrictionsFor } from '../../model/permissions/meaning.ts';
import type { Restriction } from '../../model/permissions/restrictions.ts';
import { printTools } from '../../model/permissions/tool-names.ts';
import { headerOf } from '../../model/skills/skill-file.ts';
import type { Sourced } from '../../model/sourced.ts';
import type { Path } from '../../validators/index.ts';
import { withSkillRestrictions } from '../read/restrictions.ts';
import { fileFromData } from './files.ts';
import { skillToData } from './to-data.ts';

type Given = Partial<SkillData> & Pick<SkillData, 'id'>;

/** The frontmatter that says these limits, as far as a part of this kind has keys for them. */
function toolKeys(
  restrictions: readonly Restriction[],
  { kind }: Given,
  old: object,
): Record<string, unknown> {
  const listOf = (wanted: Restriction['kind']): unknown => {
    const list = restrictions.find((one) => one.kind === wanted);
    return list && 'tools' in list ? printTools(list.tools) : undefined;
  };
  const stale = Object.keys(old).filter((key) => /^(disallowed)?tools$/.test(plainKey(key)));
  return {
    ...Object.fromEntries(stale.map((key) => [key, undefined])),
    ...(kind === 'subagent'
      ? { tools: listOf('tools'), disallowedTools: listOf('denied-tools') }
      : { 'disallowed-tools': listOf('denied-tools') }),
  };
}

/** The part's file. It is `text` to the byte, unless a field beside that says something else. */
function withText(skill: AgentSkill, data: Given, format: FormatFacts): AgentSkill {
  const { id, path } = skill;
  const start = data.text ?? writeFrontmatter({ name: id.value }, '\n');
  const old = withSkillRestrictions({ ...skill, text: { value: start, path } }, format);
  const [told, header] = [skillToData(old), headerOf(old.text)];
  const isEdited = (key: keyof typeof told): boolean =>
    data[key] !== undefined && !equal(data[key], told[key]);
  const limits = isEdited('permissions') ? restrictionsFor(data.permissions ?? [], commonTools) : undefined;
  const changes = {
    ...(isEdited('name') && { title: data.name }),
    ...(isEdited('description') && { description: data.description }),
    ...(isEdited('model') && { model: data.model }),
    ...(data.tags && { tags: data.tags }),
    ...(data.examples && { examples: data.examples }),
    ...(limits && toolKeys(limits, data, header.data)),
  };
  const head = start.slice(0, start.length - (told.body?.length ?? 0));
  const text = isEdited('body') ? head + data.body : start;
  return {
    ...skill,
    text: { value: Object.keys(changes).length > 0 ? updateFrontmatter(text, changes) : text, path },
    restrictions: limits?.map((value) => ({ value, path: [...path, 'permissions'] })),
  };
}

export function skillFromData(data: Given, path: Path, format: FormatFacts): AgentSkill {
  const at = <Value>(key: string, value: Value): Sourced<Value> => ({ value, path: [...path, key] });
  const { kind = 'skill' } = data;
  const skill: AgentSkill = {
    path,
    id: at('id', data.id),
    note: data.note,
    kind: kind !== 'skill' || holdsKind(format, 'subagent') ? kind : undefined,
    files: (data.files ?? []).map(({ isNeeded = true, sharedAt, ...file }, index) => ({
      value: {
        ...fileFromData(file),
        isNeeded,
        isShared: sharedAt !== undefined,
        homes: sharedAt ? [sharedAt] : [],
      },
      path: [...path, 'files', index],
      subject: file.path,
    })),
  };
  if (data.text !== undefined || data.body !== undefined) return withText(skill, data, format);
  return {
    ...skill,
    title: at('name', data.name ?? ''),
    description: at('description', data.description ?? ''),
    tags: at('tags', data.tags ?? []),
    examples: at('examples', data.examples ?? []),
  };
}

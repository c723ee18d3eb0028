// `modelMap` and `textMap`. What a base keeps is in the target's words already.
import { updateFrontmatter } from '../../internal/frontmatter/index.ts';
import { textOf } from '../../internal/text/index.ts';
import { valueAt } from '../../internal/values/index.ts';
import type { Writer } from '../../kit/writer.ts';
import type { Agent, AgentSkill } from '../../model/agent.ts';
import { asText, headerOf } from '../../model/skills/skill-file.ts';
import type { Sourced, Text } from '../../model/sourced.ts';

/** All are replaced in one pass, the longest first, so that no replacement is replaced again. */
export function mapWords(text: string, { options: { textMap = {} } }: Writer): string {
  const words = Object.keys(textMap).filter((word) => word !== '' && text.includes(word));
  if (words.length === 0) return text;
  const patterns = words.sort((a, b) => b.length - a.length).map((word) => word.replace(/[^\w\s]/g, '\\$&'));
  return text.replace(new RegExp(patterns.join('|'), 'g'), (word) => textMap[word] ?? word);
}

export function withMaps(agent: Agent, out: Writer): Agent {
  const { modelMap, textMap } = out.options;
  if (!modelMap && !textMap) return agent;
  const mapModel = (model: string): string => asText(valueAt(modelMap, [model])) || model;
  const say = ({ path }: Sourced<unknown>): void =>
    out.note({ kind: 'changed', impact: 'none', path, message: 'renamed as asked' });
  const change = <Field extends Text | undefined>(
    field: Field,
    map = (text: string) => mapWords(text, out),
  ): Field => {
    const value = field && !out.isKept(field) ? map(field.value) : field?.value;
    if (!field || value === field.value) return field;
    say(field);
    return { ...field, value };
  };
  /** Of its frontmatter only the description is words. The rest may be limits. */
  const mapPart = (text: string, { text: field }: AgentSkill): string => {
    const { data, body, status } = headerOf(field);
    const mapped = text.slice(0, text.length - body.length) + mapWords(body, out);
    const [model, description] = [asText(data.model), asText(data.description)];
    const changes = {
      ...(mapModel(model) !== model && { model: mapModel(model) }),
      ...(mapWords(description, out) !== description && { description: mapWords(description, out) }),
    };
    return Object.keys(changes).length > 0 && status !== 'unreadable'
      ? updateFrontmatter(mapped, changes)
      : mapped;
  };
  const mapFile = (file: AgentSkill['files'][number]): AgentSkill['files'][number] => {
    const text =
      textMap && /\.md$/i.test(file.value.name) && !out.isKept(file) && textOf(file.value.content());
    const mapped = text && mapWords(text, out);
    if (!mapped || mapped === text) return file;
    say(file);
    return { ...file, value: { ...file.value, content: () => mapped } };
  };
  return {
    ...agent,
    model: change(agent.model, mapModel),
    instructions: change(agent.instructions),
    rules: agent.rules.map((rule) => ({ ...rule, text: change(rule.text) })),
    learnings: agent.learnings.map((learning) => ({ ...learning, text: change(learning.text) })),
    skills: agent.skills.map((skill) =>
      skill.isThere
        ? skill
        : {
            ...skill,
            text: change(skill.text, (text) => mapPart(text, skill)),
            files: skill.files.map(mapFile),
          },
    ),
  };
}

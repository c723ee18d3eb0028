// A project's commands and subagents. Each may be a file, an entry of the settings, or both.
import { parentOf, resolvePath } from '../../internal/files/index.ts';
import { compact, type Fields, isFields, valueAt } from '../../internal/values/index.ts';
import {
  asText,
  type CommandPlace,
  markdownFile,
  type OpenProject,
  type PartFile,
  type Placed,
  type ProjectWriter,
  type SubagentPlace,
} from '../../kit/index.ts';
import type { Path } from '../../validators/index.ts';
import { opencodeAgent } from './agent/index.ts';
import { isModelId } from './agent/lint.ts';
import { MAIN_AGENT, withoutProjects } from './limits.ts';
import { rulesOf, toRules } from './rules.ts';
import { boundByProject } from './write-limits.ts';

/** The parts with the entries under `key`. A file's own fields win. */
function withEntries(
  files: readonly PartFile[],
  { tree, reader, settings }: OpenProject,
  key: string,
  textKey: string,
): PartFile[] {
  const parts = new Map(files.map((file) => [file.stem, file]));
  for (const { file, source, staysHome } of settings) {
    const entries = source.peek(key);
    if (!isFields(entries) || staysHome) continue;
    source.skip(key);
    for (const [stem, entry] of Object.entries(entries)) {
      const { [textKey]: text, ...fields } = isFields(entry) ? entry : {};
      const [own, path] = [parts.get(stem), [file, key, stem]];
      const body = asText(text).replace(/\{file:([^{}\n]{1,200})\}/g, (whole, name) => {
        const found = tree.file(resolvePath(name, parentOf(file)) ?? '');
        return found ? tree.text(found).trim() : whole;
      });
      const rules = [...new Map([...rulesOf(fields), ...rulesOf(own?.fields ?? {})])];
      const limits = key === 'agent' && rules.length > 0 && { tools: undefined, permission: rules };
      if (own || body)
        parts.set(stem, {
          stem,
          path,
          ...own,
          fields: compact({ ...fields, body: `${body}\n`, ...own?.fields, ...limits }) as Fields,
        });
      else
        reader.leave({
          path,
          value: entry,
          impact: stem === MAIN_AGENT ? 'none' : 'loses',
          message: "it only tunes one of OpenCode's own",
          staysHome: true,
        });
    }
  }
  return [...parts.values()];
}

/** A part's fields as its entry has them. A text that is all of a file goes back into that. */
function putBack(
  textKey: string,
  { body, permission, ...fields }: Fields,
  path: Path,
  { base }: ProjectWriter,
): Placed[] {
  const [file, ...keys] = path;
  const old = asText(
    valueAt(base?.layout?.settings.find((one) => one.file === file)?.fields, [...keys, textKey]),
  );
  const name = resolvePath(/^\{file:([^{}]+)\}$/.exec(old)?.[1] ?? '', parentOf(String(file)));
  const isApart = name && /^\{file:[^{}]+\}$/.test(old);
  const entry = { ...fields, permission: permission && Object.fromEntries(toRules(permission)) };
  return [[path, entry], isApart ? [[name], body] : [[...path, textKey], asText(body)]];
}

/** `$1` and the like. Before a digit or a unit it is a price, and in quoted braces it is awk's. */
const NUMBERED =
  /'\{[^'\n]{0,200}\}'|\$ARGUMENTS\[(\d)\]|(?<![\w$\\])\$(\d)(?![\d%+]|[kKMB]\b|[.,]\d|\/(?:mo|hr|yr|day|user)| (?:per|a|million|billion)\b)/g;

/** OpenCode counts from 1, and gives the last one all that is left. So a `$1` by itself is every argument. */
function fromOpenCode(body: string): string {
  const numbers = new Set(Array.from(body.matchAll(NUMBERED), ([, , number]) => number).filter(Boolean));
  const isAll = numbers.size === 1 && numbers.has('1');
  return body.replace(NUMBERED, (whole, _, number) =>
    !Number(number) ? whole : isAll ? '$ARGUMENTS' : `$${number - 1}`,
  );
}

const toOpenCode = (body: string): string =>
  body
    .replace(NUMBERED, (whole, listed, number) =>
      (listed ?? number) ? `$${Number(listed ?? number) + 1}` : whole,
    )
    .replace(/^[ \t]{0,8}```!\n([^`]{1,5000})\n[ \t]{0,8}```/gm, (_, script) => `!\`${script}\``);

/** Its own agents, and the subagent of Claude Code that may do as little. */
const AGENTS: Readonly<Record<string, string>> = {
  general: 'general-purpose',
  plan: 'Plan',
  explore: 'Explore',
};

export const COMMANDS: CommandPlace = {
  kind: 'command',
  folders: ['.opencode/commands', '.opencode/command'],
  ending: '.md',
  isManual: true,
  obeys: ['other'],
  file: /* @__PURE__ */ markdownFile(),
  complete: (files, project) => withEntries(files, project, 'command', 'template'),
  putBack: (...given) => putBack('template', ...given),
  problem(body) {
    const [taken] =
      /\$\d+/.exec(body.replace(NUMBERED, (whole, listed, number) => ((listed ?? number) ? '' : whole))) ??
      [];
    return taken && `OpenCode takes its ${taken} for an argument, and replaces it`;
  },
  read(source) {
    const name = source.text('agent')?.value ?? (source.peek('subtask') === true ? 'general' : MAIN_AGENT);
    source.skip('subtask');
    source.leave('model', 'only OpenCode knows a model as provider/id');
    return {
      description: source.text('description')?.value,
      'argument-hint': source.skip('argument-hint') ?? source.peek('argument-hint'),
      ...(name !== MAIN_AGENT && {
        context: 'fork',
        agent: Object.hasOwn(AGENTS, name) ? AGENTS[name] : name,
      }),
      body: fromOpenCode(source.text('body')?.value ?? ''),
    };
  },
  write({ description, model, context, agent = 'general-purpose', body, ...rest }) {
    const name = Object.keys(AGENTS).find((own) => AGENTS[own] === agent) ?? agent;
    return {
      description: asText(description) || undefined,
      'argument-hint': rest['argument-hint'],
      ...(context === 'fork' && { agent: name, subtask: true }),
      model: isModelId(asText(model)) ? model : undefined,
      body: toOpenCode(body),
    };
  },
};

export const SUBAGENTS: SubagentPlace = {
  kind: 'subagent',
  folders: ['.opencode/agents', '.opencode/agent'],
  ending: '.md',
  format: opencodeAgent,
  putBack: (...given) => putBack('prompt', ...given),
  complete: (files, project) =>
    withEntries(files, project, 'agent', 'prompt').flatMap((file) =>
      file.fields.disable === true
        ? (project.reader.leave({ path: file.path, impact: 'none', message: 'this agent is switched off' }) ??
          [])
        : { ...file, fields: withoutProjects(file.fields, project) },
    ),
  finish: (fields, agent, out, isNew) => ({
    ...boundByProject(fields, agent, out, isNew),
    ...(isNew && { mode: 'subagent' }),
  }),
};

import { existsSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { formatById } from '../../engine/read/open.ts';
import { checkSupply } from '../../engine/write/supply.ts';
import { issueAt } from '../../internal/issues/index.ts';
import type { Container } from '../../kit/role.ts';
import { type Issue, type Path, ValidationError } from '../../validators/index.ts';
import { currentConverter } from '../converter.ts';
import { invalid, type JsonFile, readJsonFile, schemaIssues } from './json-file.ts';
import { configSchema, type ProjectAgent, type ProjectConfig, type ProjectTarget } from './schema.ts';

export const CONFIG_FILE = 'agentfmt.json';

const NAMES_FOLDER = /(^|[/\\])\.{0,2}$/;

export interface Project {
  readonly folder: string;
  /** Each path has one spelling here, whatever the system and however it was typed. An `out` ends in `/` where it names a folder for files. */
  readonly agents: readonly ProjectAgent[];
  readonly place: JsonFile['place'];
}

/** From `folder` to `path`, with forward slashes. The folder itself is `.`. */
export const pathFrom = (folder: string, path: string): string =>
  relative(folder, path).split(sep).join('/') || '.';

/** A folder is zipped where its path ends in `.zip`. */
export function containerAt({ to, out }: Pick<ProjectTarget, 'to' | 'out'>): Container {
  const { container } = currentConverter().formatInfo(to);
  return container === 'folder' && /\.zip$/i.test(out) ? 'zip' : container;
}

/** Reads and checks a folder's `agentfmt.json`. Throws a `ValidationError` whose issues have their lines. */
export function readProject(folder: string): Project {
  if (!existsSync(join(folder, CONFIG_FILE))) {
    const issue = issueAt('unreadable', [], 'there is no such file; agentfmt init makes one');
    throw new ValidationError([{ ...issue, file: CONFIG_FILE } as Issue], `${CONFIG_FILE} cannot be read:`);
  }
  const { value, place } = readJsonFile(folder, CONFIG_FILE);
  const mistakes = schemaIssues(configSchema(), value).map(withAdvice);
  const issues = mistakes.length > 0 ? mistakes : [...ruleIssues(value as ProjectConfig)];
  if (issues.length > 0) throw invalid(CONFIG_FILE, issues.map(place));

  const clean = (path: string): string => pathFrom(folder, resolve(folder, path.replaceAll('\\', '/')));
  const agents = (value as ProjectConfig).agents.map((agent) => ({
    ...agent,
    source: clean(agent.source),
    targets: agent.targets.map((target) => ({
      ...target,
      out: clean(target.out) + (containerAt(target) !== 'folder' && NAMES_FOLDER.test(target.out) ? '/' : ''),
      ...(target.base && { base: clean(target.base) }),
    })),
  }));
  return { folder, agents, place };
}

/** What `convert` takes, but a target does not. */
const ADVICE = new Map([
  ['from', 'it goes beside "source"'],
  ['name', 'it goes beside "source", or in "supply"'],
  ['set', 'use "supply"'],
  ['prune', 'it is a flag of sync: --prune'],
  ['force', 'it is a flag of sync: --force'],
]);

function withAdvice(issue: Issue): Issue {
  const advice = issue.code === 'unknown-key' && ADVICE.get(String(issue.path.at(-1)));
  return advice ? issueAt(issue.code, issue.path, `is not a known field here; ${advice}`) : issue;
}

function* ruleIssues({ agents }: ProjectConfig): Generator<Issue> {
  for (const [index, { source, targets }] of agents.entries()) {
    yield* pathIssues(['agents', index, 'source'], source);
    for (const [place, target] of targets.entries()) {
      const at = ['agents', index, 'targets', place];
      const { out, base } = target;
      yield* pathIssues([...at, 'out'], out);
      yield* pathIssues([...at, 'base'], base ?? '');
      yield* supplyIssues([...at, 'supply'], target);
    }
  }
}

function* pathIssues(at: Path, path: string): Generator<Issue> {
  if (/^~([/\\]|$)/.test(path))
    yield issueAt('path', at, `only a shell knows what ~ means; give the path from ${CONFIG_FILE}`);
  if (/\p{Cc}/u.test(path))
    yield issueAt('path', at, 'holds a control character; write / between folders, not \\');
}

function supplyIssues(at: Path, { to, supply }: ProjectTarget): Issue[] {
  try {
    checkSupply(formatById(currentConverter().definitions, to), supply);
    return [];
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    return error.issues.map(({ code, path, problem, params }) =>
      issueAt(code, [...at, ...path], problem, params),
    );
  }
}

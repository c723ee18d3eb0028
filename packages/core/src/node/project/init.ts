import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Format } from '../../default-converter.ts';
import { printJson } from '../../internal/files/json.ts';
import { claimUnique, slugFor } from '../../internal/text/index.ts';
import type { Remedy } from '../../validators/index.ts';
import { addedFormats, currentConverter } from '../converter.ts';
import { openFolder } from '../open-folder.ts';
import { readInput } from '../read-input.ts';
import { planWrites, WriteError, type WritePlan } from '../write/index.ts';
import { statsOf } from '../write/paths.ts';
import { CONFIG_FILE, pathFrom } from './config.ts';
import { findSources, isNamedByFolder } from './find-sources.ts';
import { findTools } from './find-tools.ts';
import { freePath, type LeftOut, type Trial, tryTargets, type WantedTarget } from './first-targets.ts';
import { ifValid, tryReading, upFrom } from './inputs.ts';
import type { ProjectAgent, ProjectConfig } from './schema.ts';
import { starterFiles } from './starter.ts';
import { readState } from './state.ts';

const STARTER = 'agent';

/** Where the command's package keeps the schema, when it comes from the registry and from git. */
const SCHEMA_FILES = ['@agentfmt/cli/dist', 'agentfmt/dist/cli'].map(
  (folder) => `node_modules/${folder}/agentfmt.schema.json`,
);

export interface InitOptions {
  /** For a new agent. By default its folder's name. */
  readonly name?: string | undefined;
  /** For a new agent. */
  readonly description?: string | undefined;
  /** By default the other coding tools that have files in the source's folder, each in place. Otherwise `houston`, or `claude` for a source that is in that format already. If that is refused, the first that is not. */
  readonly targets?: readonly WantedTarget[] | undefined;
}

export interface InitPlan {
  readonly config: ProjectConfig;
  /** Absent where the folder has an agent already. */
  readonly starter?: { readonly name: string; readonly description: string };
  /** The values that a target needs in its `supply`, since no source has them. */
  readonly missing: readonly (Extract<Remedy, { option: 'supply' }> & { readonly to: Format })[];
  /** What is not in `config`, since `sync` would fail on it. */
  readonly leftOut: readonly LeftOut[];
  /** For `applyWrites`. It only creates files. */
  readonly writes: WritePlan;
}

/**
 * Plans an `agentfmt.json` for the agents in a folder, and a small agent where there is none. It writes nothing.
 * @throws WriteError where a file or folder of those names is there already.
 */
export function planInit(folder: string, options: InitOptions = {}): InitPlan {
  // It refuses a path that cannot be a folder.
  planWrites([{ folder }]);
  demandAbsent(join(folder, CONFIG_FILE), 'exists already; agentfmt sync makes its targets');
  // Sync would stop at a damaged one.
  readState(folder);
  const { sources: found, others } = findSources(folder);
  if (found.length === 0) demandAbsent(join(folder, STARTER), 'is in the way: it exists, but holds no agent');
  if (found.length === 0 && !currentConverter().formats.includes('claude'))
    throw new WriteError(
      'path',
      folder,
      'holds no agent, and a new one needs the claude format; add an agent first',
    );
  const ownName = basename(resolve(folder));
  const starter = {
    name: options.name?.trim() || ownName.trim() || 'Agent',
    description: options.description?.trim() || 'Answers questions and summarizes texts.',
  };
  const files = found.length === 0 ? starterFiles(starter.name, starter.description) : undefined;

  const isUsable = (path: string): boolean =>
    statsOf(join(folder, path))?.isDirectory() === true && !found.includes(path);
  const outputs = freePath(folder, 'dist', '', isUsable);
  const slugs = new Set<string>();
  const trials: Trial[] = [];
  const agents = (files ? [STARTER] : found).map((source): ProjectAgent => {
    const path = resolve(folder, source);
    const reading = ifValid(() => tryReading(files ?? readInput(path), { path }));
    const format = reading?.format.id as Format | undefined;
    const stem = `${outputs}/${claimUnique(slugFor(reading?.agent.name?.value ?? basename(path), 'agent'), slugs)}`;
    const used = format && !files && statsOf(path)?.isDirectory() ? findTools(path) : [];
    const tools = used.filter((tool) => tool !== format);
    // Among several tools' files, which are the source must not be left to a guess.
    const own = {
      source,
      ...(format && tools.length > 0 && { from: format }),
      ...(source === '.' && isNamedByFolder(openFolder(folder)) && { name: ownName }),
    };
    const tried = tryTargets(folder, { ...own, stem, format, tools, files }, options.targets);
    trials.push(...tried);
    return { ...own, targets: tried.filter(isKept).map(({ target }) => target) };
  });
  const missing = new Map(trials.flatMap(missingIn).map((need) => [`${need.to} ${need.field}`, need]));

  const schema = upFrom(resolve(folder))
    .flatMap((above) => SCHEMA_FILES.map((file) => join(above, file)))
    .find((file) => existsSync(file));
  // With that schema, an editor would mark an app's own formats as mistakes.
  const config = {
    ...(schema && addedFormats().length === 0 && { $schema: pathFrom(folder, schema) }),
    agents,
  };
  const writes = [
    ...Object.entries(files ?? {}).map(([path, content]) => ({ path: `${STARTER}/${path}`, content })),
    { path: CONFIG_FILE, content: printJson(config) },
  ];
  return {
    config,
    ...(files && { starter }),
    missing: [...missing.values()],
    leftOut: [...others, ...trials.filter((trial) => !isKept(trial))],
    writes: planWrites([{ folder, writes }]),
  };
}

function demandAbsent(path: string, problem: string): void {
  if (statsOf(path)) throw new WriteError('exists', path, problem);
}

const missingIn = ({ target: { to }, issues }: Trial): InitPlan['missing'] =>
  issues.flatMap(({ code, remedy }) =>
    code === 'missing' && remedy?.option === 'supply' ? { ...remedy, to } : [],
  );

/** What is only missing is for the caller to supply. */
const isKept = (trial: Trial): boolean => missingIn(trial).length === trial.issues.length;

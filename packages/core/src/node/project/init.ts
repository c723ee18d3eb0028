import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { convert, type Format, formatInfo, readAgent } from '../../default-converter.ts';
import { ConversionError } from '../../engine/conversion-error.ts';
import { printJson } from '../../internal/files/json.ts';
import { claimUnique, slugFor } from '../../internal/text/index.ts';
import { type Remedy, ValidationError } from '../../validators/index.ts';
import { openFolder } from '../open-folder.ts';
import { readInput } from '../read-input.ts';
import { planWrites, WriteError, type WritePlan } from '../write/index.ts';
import { statsOf } from '../write/paths.ts';
import { CONFIG_FILE, pathFrom } from './config.ts';
import { findSources, isNamedByFolder } from './find-sources.ts';
import { ifValid, upFrom } from './inputs.ts';
import type { ProjectAgent, ProjectConfig, ProjectTarget } from './schema.ts';
import { starterFiles } from './starter.ts';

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
  /** By default `houston`, or `claude` for a source that is in that format already. */
  readonly targets?: readonly Omit<ProjectTarget, 'out'>[] | undefined;
}

export interface InitPlan {
  readonly config: ProjectConfig;
  /** Absent where the folder has an agent already. */
  readonly starter?: { readonly name: string; readonly description: string };
  /** The values that a target needs in its `supply`, since no source has them. */
  readonly missing: readonly (Extract<Remedy, { option: 'supply' }> & { readonly to: Format })[];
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
  const found = findSources(folder);
  if (found.length === 0) demandAbsent(join(folder, STARTER), 'is in the way: it exists, but holds no agent');
  const ownName = basename(resolve(folder));
  const starter = {
    name: options.name?.trim() || ownName.trim() || 'Agent',
    description: options.description?.trim() || 'Answers questions and summarizes texts.',
  };
  const files = found.length === 0 ? starterFiles(starter.name, starter.description) : undefined;

  const slugs = new Set<string>();
  const missing = new Map<string, InitPlan['missing'][number]>();
  const agents = (files ? [STARTER] : found).map((source): ProjectAgent => {
    const path = resolve(folder, source);
    const input = files ?? readInput(path);
    const agent = ifValid(() => readAgent(input, { path }));
    const slug = claimUnique(slugFor(agent?.name ?? basename(path), 'agent'), slugs);
    const chosen = options.targets ?? [{ to: agent?.format === 'houston' ? 'claude' : 'houston' }];
    for (const need of chosen.flatMap((target) => missingFor(input, path, target)))
      missing.set(`${need.to} ${need.field}`, need);
    return {
      source,
      ...(source === '.' && isNamedByFolder(openFolder(folder)) && { name: ownName }),
      targets: chosen.map(({ to, ...rest }) => ({
        to,
        out: `dist/${slug}.${to}${formatInfo(to).extension}`,
        ...rest,
      })),
    };
  });

  const schema = upFrom(resolve(folder))
    .flatMap((above) => SCHEMA_FILES.map((file) => join(above, file)))
    .find((file) => existsSync(file));
  const config = { ...(schema && { $schema: pathFrom(folder, schema) }), agents };
  const writes = [
    ...Object.entries(files ?? {}).map(([path, content]) => ({ path: `${STARTER}/${path}`, content })),
    { path: CONFIG_FILE, content: printJson(config) },
  ];
  return {
    config,
    ...(files && { starter }),
    missing: [...missing.values()],
    writes: planWrites([{ folder, writes }]),
  };
}

function demandAbsent(path: string, problem: string): void {
  if (statsOf(path)) throw new WriteError('exists', path, problem);
}

/** Any other refusal is for sync to explain. */
function missingFor(
  input: unknown,
  path: string,
  { to, supply }: Omit<ProjectTarget, 'out'>,
): InitPlan['missing'] {
  try {
    convert(input, { to, supply, path });
    return [];
  } catch (error) {
    if (error instanceof ValidationError) return [];
    if (!(error instanceof ConversionError)) throw error;
    return error.issues.flatMap(({ code, remedy }) =>
      code === 'missing' && remedy?.option === 'supply' ? { ...remedy, to } : [],
    );
  }
}

import { basename, dirname, join, resolve } from 'node:path';
import type { ReadOptions } from '../../default-converter.ts';
import { open } from '../../engine/read/open.ts';
import type { Reading } from '../../engine/read/read.ts';
import type { Folder } from '../../internal/files/folder.ts';
import { ValidationError } from '../../validators/index.ts';
import { currentConverter } from '../converter.ts';
import { readInput } from '../read-input.ts';
import { realPath, statsOf } from '../write/paths.ts';
import type { Project } from './config.ts';
import type { Route } from './route.ts';
import { keyOf, type TargetRecord } from './state.ts';
import { hideOutputs } from './without-outputs.ts';

/** A source or a base. */
export interface Input {
  /** From the project's folder. A `SKILL.md` has that of its folder. */
  readonly path: string;
  readonly real: string;
  readonly options: Pick<ReadOptions, 'from' | 'name' | 'path'>;
  /** Whether it is what lies at its path. */
  readonly isWhole: boolean;
  /** The targets whose outputs lie in its folder. It is read as if they were not there. */
  readonly hidden: Set<TargetRecord>;
  /** Throws a `ValidationError`. */
  open(): Uint8Array | Folder;
}

type Given = Pick<Route, 'source' | 'from' | 'name' | 'part'>;

/** The path itself, and each folder above it. */
export const upFrom = (path: string): string[] =>
  dirname(path) === path ? [path] : [path, ...upFrom(dirname(path))];

/** All that a project reads, by its place on disk. */
export class Inputs {
  readonly #folder: string;
  readonly #byPath = new Map<string, Input>();
  readonly #byPlace = new Map<string, Input[]>();

  constructor({ folder, agents }: Project, routes: readonly Route[], records: readonly TargetRecord[]) {
    this.#folder = folder;
    // A source is safe from outputs though it has no targets, and so is a file that holds several agents.
    for (const agent of agents)
      if (agent.targets.length === 0 || statsOf(this.#realOf(agent.source))?.isFile()) this.get(agent);
    for (const route of routes) {
      this.get(route);
      this.baseOf(route);
    }
    // What used to be a target may have become a source, or a part of a new one. Its files are then no longer ours.
    const current = new Set(routes.map(keyOf));
    const sourceOf = ({ source }: TargetRecord): string => this.#realOf(withoutSkillFile(source));
    const known = new Set(records.map(sourceOf));
    for (const record of records) {
      const [out = '', ...above] = upFrom(this.#realOf(record.out));
      const around = above.flatMap((place) =>
        current.has(keyOf(record)) || known.has(place) ? this.at(place) : [],
      );
      const beside =
        out === sourceOf(record) ? this.at(out).filter(({ options }) => options.from !== record.to) : [];
      for (const { hidden } of [...around, ...beside]) hidden.add(record);
    }
  }

  get(given: Given): Input {
    const key = [given.source, given.from, given.name, given.part?.name].join('\n');
    const input = this.#byPath.get(key) ?? this.#add(given);
    this.#byPath.set(key, input);
    return input;
  }

  baseOf({ target: { base, to } }: Route): Input | undefined {
    return base === undefined ? undefined : this.get({ source: base, from: to });
  }

  /** Those that are at this real path, or that reach it by a link. */
  at(place: string): readonly Input[] {
    return this.#byPlace.get(place) ?? [];
  }

  /** Those that are at this real path or above it. */
  around(real: string): Input[] {
    return upFrom(real).flatMap((place) => this.at(place));
  }

  #realOf(path: string): string {
    return realPath(resolve(this.#folder, path));
  }

  #add({ source: given, from, name, part }: Given): Input {
    const path = withoutSkillFile(given);
    const full = resolve(this.#folder, path);
    const project = this.#folder;
    const reach = (place: string): void => {
      if (!this.at(place).includes(input)) this.#byPlace.set(place, [...this.at(place), input]);
    };
    const input: Input = {
      path,
      real: realPath(full),
      options: { from, name: name ?? (part?.name || basename(full)), path: full },
      isWhole: part?.isWhole ?? true,
      hidden: new Set(),
      open() {
        const content = part?.content ?? readInput(join(full, path === given ? '' : basename(given)));
        if (content instanceof Uint8Array || !input.isWhole) return content;
        return {
          ...hideOutputs(project, [...input.hidden], input.real, noticeLinks(content, input.real, reach)),
          ...(name && { name }),
        };
      },
    };
    reach(input.real);
    return input;
  }
}

export const withoutSkillFile = (path: string): string =>
  /^skill\.md$/i.test(basename(path)) ? dirname(path) : path;

/** Tells of each place outside a folder that its reader is led to. */
function noticeLinks(folder: Folder, real: string, reach: (place: string) => void): Folder {
  return {
    ...folder,
    list(inside) {
      const entries = folder.list(inside);
      for (const { name, isLink, target } of entries)
        if (isLink && !target) reach(realPath(join(real, inside, name)));
      return entries;
    },
    sharedSkills(beside) {
      reach(realPath(join(dirname(real), beside)));
      return folder.sharedSkills?.(beside);
    },
  };
}

/** Undefined where `convert` could not read it. Unlike `readAgent`, this does not copy out every file. */
export const tryReading = (content: unknown, options: ReadOptions = {}): Reading | undefined =>
  ifValid(() => open(currentConverter().definitions, content, options));

/** Undefined where an input on the way is not valid. */
export function ifValid<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof ValidationError) return undefined;
    throw error;
  }
}

import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Conversion, ConvertOptions, FileContent, FileMap, Folder } from '@agentfmt/core';
import { planWrites } from '@agentfmt/core/node';
import { changeLines, commit, dryRunNote, type WriteFlags } from './commit.ts';
import { contentOf, isFolderFormat } from './output.ts';
import { print, safe, tell } from './terminal.ts';

type Run = (options: ConvertOptions) => Conversion<unknown> | Promise<Conversion<unknown>>;

/** Runs a conversion, and writes its output if there is a `path`. */
export async function deliver(
  path: string | undefined,
  options: ConvertOptions,
  flags: WriteFlags & { base?: string; json?: boolean },
  run: Run,
): Promise<Conversion<unknown>> {
  const isFolder = isFolderFormat(options.to);
  const isInPlace =
    path &&
    flags.base &&
    isFolder &&
    !(options.base instanceof Uint8Array) &&
    existsSync(path) &&
    realpathSync(path) === realpathSync(flags.base);
  const folder = options.base as Folder;
  const old = new Map<string, FileContent>();
  const read = (file: string): FileContent => {
    const content = folder.read(file);
    old.set(file, content);
    return content;
  };
  const conversion = await run(isInPlace ? { ...options, base: { ...folder, read } } : options);
  if (path === undefined) return conversion;
  const output = conversion.output as FileMap;
  const target = isFolder
    ? {
        folder: path,
        writes: Object.entries(output).flatMap(([file, content]) =>
          old.get(file) === content ? [] : { path: file, content },
        ),
        removals: [...old.keys()].filter((file) => !Object.hasOwn(output, file)),
      }
    : { writes: [{ path, content: contentOf(output) }] };
  const changes = await commit(planWrites([target]), flags);
  if (isFolder && !isInPlace && !flags.dryRun) tellOtherSkills(path, Object.keys(output));
  if (flags.dryRun && !flags.json) {
    print(...changeLines(changes));
    tell(dryRunNote(changes, flags));
  }
  return conversion;
}

/** `--force` replaces files and deletes none, so skills of an earlier output or of the user's own may remain. */
function tellOtherSkills(folder: string, written: readonly string[]): void {
  const skills = new Set(written.flatMap((path) => /^.*?skills\/[^/]+(?=\/SKILL\.md$)/.exec(path) ?? []));
  const others = [...new Set([...skills].map((skill) => posix.dirname(skill)))]
    .flatMap((parent) => readdirSync(join(folder, parent)).map((name) => `${parent}/${name}`))
    .filter((skill) => !skills.has(skill));
  if (others.length > 0)
    tell(
      `${safe(folder)} already held these skills, which stay part of the agent: ${safe(others.join(', '))}`,
    );
}

import { existsSync, realpathSync } from 'node:fs';
import type { Conversion, ConvertOptions, FileContent, FileMap, Folder } from '@agentfmt/core';
import { isFolderFormat, writeOutput } from './output.ts';

interface DeliveryFlags {
  readonly base?: string;
  readonly force?: boolean;
}

type Run = (options: ConvertOptions) => Conversion<unknown> | Promise<Conversion<unknown>>;

/**
 * Runs a conversion, and writes its output if there is a `path`. Where that is the `--base` folder itself, only
 * what changed is touched, and a removed skill really goes.
 */
export async function deliver(
  path: string | undefined,
  options: ConvertOptions,
  { base, force }: DeliveryFlags,
  run: Run,
): Promise<Conversion<unknown>> {
  const isInPlace =
    path &&
    base &&
    isFolderFormat(options.to) &&
    existsSync(path) &&
    realpathSync(path) === realpathSync(base);
  if (!isInPlace || options.base instanceof Uint8Array) {
    const conversion = await run(options);
    if (path !== undefined) writeOutput(path, options.to, conversion.output, { force });
    return conversion;
  }

  const folder = options.base as Folder;
  const old = new Map<string, FileContent>();
  const read = (file: string): FileContent => {
    const content = folder.read(file);
    old.set(file, content);
    return content;
  };
  const conversion = await run({ ...options, base: { ...folder, read } });
  const output = conversion.output as FileMap;
  const changed = Object.entries(output).filter(([file, content]) => old.get(file) !== content);
  const remove = [...old.keys()].filter((file) => !Object.hasOwn(output, file));
  writeOutput(path, options.to, Object.fromEntries(changed), { force, remove });
  return conversion;
}

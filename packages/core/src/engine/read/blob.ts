import { asBytes } from '../../internal/files/folder.ts';
import { enforceLimit } from '../../internal/files/limits.ts';
import { isFields } from '../../internal/values/index.ts';
import type { ReadOptions } from '../../kit/options.ts';

/** A `Blob` or a `File`, from any runtime. */
export interface BlobLike {
  readonly size: number;
  readonly name?: string;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** A file in memory, which any function takes as its input. It can be posted to a worker. */
export interface LoadedFile {
  /** Stands in for the option `name`. Empty for a `Blob`. */
  readonly fileName: string;
  readonly bytes: Uint8Array;
}

/** Any input but a promise or a `Blob`. For those, the compiler's error says what to do. */
export type Ready<Input> =
  Input extends PromiseLike<unknown>
    ? 'a promise: await it first'
    : Input extends BlobLike
      ? 'a File or a Blob: pass await readBlob(file)'
      : Input;

const hasMethod = (value: unknown, key: string): boolean =>
  typeof (value as Record<string, unknown> | null | undefined)?.[key] === 'function';

/**
 * Reads a `File` or a `Blob`, such as an upload, for `convert` and the other functions. A file's name goes with it.
 *
 * @throws ValidationError where it is larger than `inputLimits.fileSize`. It is then not read.
 * @throws TypeError where it is no `Blob`.
 *
 * @example
 * ```ts
 * import { convert, readBlob } from '@agentfmt/core';
 *
 * const file = new File(['---\nname: sow\ndescription: Spaces seeds.\n---\nLeave 30 cm.'], 'SKILL.md');
 * const { output } = convert(await readBlob(file), { to: 'houston' });
 * console.log(output.skills?.[0]?.slug); // sow
 * ```
 */
export async function readBlob(blob: BlobLike): Promise<LoadedFile> {
  if (!hasMethod(blob, 'arrayBuffer') || typeof blob.size !== 'number')
    throw new TypeError('readBlob takes a File or a Blob. Pass a text or bytes as they are.');
  enforceLimit('fileSize', blob.size, blob.name ? [blob.name] : []);
  return { fileName: blob.name ?? '', bytes: new Uint8Array(await blob.arrayBuffer()) };
}

/** What `readBlob` gave as its bytes and its name, and any other input as it is. */
export function unpack<Options extends ReadOptions>(input: unknown, options: Options): [unknown, Options] {
  if (hasMethod(input, 'then')) throw new TypeError('The input is a promise. Await it first.');
  if (hasMethod(input, 'arrayBuffer'))
    throw new TypeError('The input is a File or a Blob. Pass `await readBlob(file)`.');
  if (!isFields(input) || typeof input.fileName !== 'string' || !(asBytes(input.bytes) instanceof Uint8Array))
    return [input, options];
  return [input.bytes, { ...options, name: options.name ?? (input.fileName || undefined) }];
}

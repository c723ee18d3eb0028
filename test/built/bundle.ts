import { buildSync } from 'esbuild';

/** A minified browser bundle of the built packages, and the files that gave it any code. */
export function bundle(contents: string) {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    format: 'esm',
    minify: true,
    // An empty tsconfig keeps esbuild from following our paths to the sources.
    tsconfigRaw: {},
    metafile: true,
    write: false,
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  return {
    code: outputFiles[0].text,
    files: inputs.filter(([, input]) => input.bytesInOutput > 0).map(([path]) => path),
  };
}

/** What the first group of `pattern` matches in the paths, once each and sorted. */
export const namesIn = (paths: string[], pattern: RegExp) =>
  [...new Set(paths.flatMap((path) => path.match(pattern)?.[1] ?? []))].sort();

export const librariesIn = (paths: string[]) => namesIn(paths, /.*node_modules[/\\]([^/\\]+)/);

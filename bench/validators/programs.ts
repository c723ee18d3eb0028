import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import standalone from 'ajv/dist/standalone/index.js';
import { buildSync } from 'esbuild';
import type { Contest } from './contest.ts';
import { createAjv } from './peers/ajv.ts';

/** Inside the repository, so that a program there finds its packages. Git ignores it. */
const folder = fileURLToPath(new URL('../dist/', import.meta.url));
const resolveDir = fileURLToPath(new URL('peers', import.meta.url));

/** For each contestant, the path of a plain JavaScript module whose default export checks a document. */
export function writePrograms({ format, name, specFile, peers }: Contest): Record<string, string> {
  const spec = JSON.parse(readFileSync(specFile, 'utf8'));
  const sources: Record<string, string> = {
    agentfmt: `import { ${name} } from '@agentfmt/core/validators'; export default ${name}.parse;`,
  };
  for (const [peer, file] of Object.entries(peers)) {
    sources[peer] =
      `import { prepare } from './${file}.ts'; export default prepare(${JSON.stringify(spec)});`;
  }
  if ('Ajv' in peers) {
    const ajv = createAjv({ code: { source: true, esm: true } });
    const imports: string[] = [];
    // Even as an ES module, Ajv's output calls `require`.
    const code = standalone(ajv, ajv.compile(spec)).replace(/require\("([^"]+)"\)/g, (_, path) => {
      return `required${imports.push(`import required${imports.length + 1} from '${path}.js';`)}`;
    });
    sources['precompiled Ajv'] = `${imports.join('\n')}\n${code}`;
  }

  const programs = Object.entries(sources).map(([who, contents], index) => {
    const outfile = `${folder}${format}-${index}.js`;
    buildSync({
      stdin: { contents, resolveDir },
      outfile,
      bundle: true,
      packages: 'external',
      format: 'esm',
      logLevel: 'error',
    });
    return [who, outfile];
  });
  return Object.fromEntries(programs);
}

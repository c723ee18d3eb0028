// Source text for apps that run exercise.cjs, and what they should print.
const ENTRIES = {
  core: 'core',
  houston: 'houston',
  testing: 'houston/testing',
  rizom: 'rizom',
  cogitae: 'cogitae',
};

const NODE_ENTRIES = { ...ENTRIES, publishing: 'houston/node' };

export const loaders = {
  module: (name: string, from: string) => `import * as ${name} from '${from}';`,
  commonjs: (name: string, from: string) => `const ${name} = require('${from}');`,
};

/** Defines `exercise` and `packages`. */
export const preamble = (system: keyof typeof loaders, scope = '@agentfmt', entries: object = NODE_ENTRIES) =>
  [
    ...Object.entries(entries).map(([name, path]) => loaders[system](name, `${scope}/${path}`)),
    loaders[system]('exercise', './exercise.cjs'),
    `const packages = { ${Object.keys(entries)} };`,
  ].join('\n');

export const nodeProgram = (system: keyof typeof loaders, scope?: string) =>
  `${preamble(system, scope)}
  exercise.onNode(packages).then((result) => console.log(JSON.stringify(result)));`;

/** It takes one package by `require`, whose errors must still be those of the others. */
export const workerFiles = {
  'required.cjs': "exports.cogitae = require('@agentfmt/cogitae');",
  'worker.mjs': `${preamble('module', '@agentfmt', ENTRIES)}
    import * as required from './required.cjs';
    const mixed = { ...packages, cogitae: required.cogitae };
    export default { test: async () => console.log(JSON.stringify(await exercise.anywhere(mixed))) };`,
};

export const expectedAnywhere = {
  slug: 'cafe',
  unzipped: 'Write.',
  skills: ['a'],
  uploaded: 'string',
  pdsAnswer: 'SlowDown',
  nextRun: '1970-01-01T09:00:00.000Z',
  matches: true,
  areValidationErrors: [true, true, true],
};

export const expectedOnNode = {
  ...expectedAnywhere,
  localStatus: 403,
  isBlocked: true,
  published: ['created', 'unchanged'],
};

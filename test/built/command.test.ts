import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { bin } from '../support/command.ts';

/** Preloaded, this says whether V8 refused the bytecode that the launcher gave it. */
const SPY = `import vm from 'node:vm';
  vm.Script = class extends vm.Script {
    constructor(...args) {
      super(...args);
      console.log('refused:', this.cachedDataRejected);
    }
  };`;
const OTHER_NODE = "Object.defineProperty(process.versions, 'v8', { value: '0' });";

function validate(preload: string, ...flags: string[]) {
  const url = `data:text/javascript,${encodeURIComponent(preload)}`;
  const args = [...flags, '--import', url, bin, 'validate', 'examples/release-notes'];
  return execFileSync(process.execPath, args, { env: {}, encoding: 'utf8' });
}

const VERDICT = 'examples/release-notes: valid (houston-folder)\n';

it("starts from the build's bytecode", () => {
  expect(validate(SPY)).toBe(`refused: false\n${VERDICT}`);
});

it('starts from its source under other V8 flags', () => {
  expect(validate(SPY, '--max-old-space-size=256')).toBe(`refused: true\n${VERDICT}`);
});

it('starts from its source on another Node', () => {
  expect(validate(SPY + OTHER_NODE)).toBe(`refused: undefined\n${VERDICT}`);
});

import {
  type A2aCardV1,
  type A2aCardV03,
  type AgentIR,
  allows,
  type BrainCard,
  type CogitaeAgent,
  convert,
  createConverter,
  defineAgent,
  defineFormat,
  type FileMap,
} from '@agentfmt/core';
import { builtInFormats, houston } from '@agentfmt/core/formats';
import { expectTypeOf, it } from 'vitest';

it('types the output by the target', () => {
  expectTypeOf(convert({}, { to: 'houston' }).output).toEqualTypeOf<AgentIR>();
  expectTypeOf(convert({}, { to: 'rizom' }).output).toEqualTypeOf<BrainCard>();
  expectTypeOf(convert({}, { to: 'cogitae' }).output).toEqualTypeOf<CogitaeAgent>();
  expectTypeOf(convert({}, { to: 'a2a' }).output).toEqualTypeOf<A2aCardV03>();
  expectTypeOf(convert({}, { to: 'a2a', a2aVersion: '1.0' }).output).toEqualTypeOf<A2aCardV1>();
  expectTypeOf(convert({}, { to: 'claude' }).output).toEqualTypeOf<FileMap>();
  expectTypeOf(convert({}, { to: 'claude-subagent' }).output).toEqualTypeOf<string>();
  expectTypeOf(convert({}, { to: 'gemini-agent' }).output).toEqualTypeOf<string>();
  expectTypeOf(convert({}, { to: 'houston-package' }).output).toEqualTypeOf<Uint8Array<ArrayBuffer>>();
});

it('types the supply by the target', () => {
  convert({}, { to: 'cogitae', supply: { trigger: { source: 'clipboard' } } });
  // @ts-expect-error: no such trigger source
  convert({}, { to: 'cogitae', supply: { trigger: { source: 'manual' } } });
  // @ts-expect-error: a field of another format
  convert({}, { to: 'houston', supply: { siteUrl: 'https://example.com' } });
});

it('a converter is typed from its list of formats', () => {
  const note = defineFormat({
    id: 'note',
    label: 'a note',
    role: { kind: 'runnable', expresses: [] },
    read: (source) => ({ name: source.text('title') }),
    write: (agent, out) => ({ title: out.carry(agent.name, ['title']) }),
  });
  const { convert: toNote, readAgent } = createConverter([houston, note]);
  expectTypeOf(toNote({}, { to: 'note', supply: { title: 'A' } }).output).toEqualTypeOf<{
    title: string | undefined;
  }>();
  expectTypeOf(readAgent({}).format).toEqualTypeOf<'houston' | 'note'>();
  expectTypeOf(
    createConverter([...builtInFormats, note]).convert({}, { to: 'claude-subagent' }).output,
  ).toEqualTypeOf<string>();
  // @ts-expect-error: it is not in the list
  toNote({}, { to: 'cogitae' });
  // @ts-expect-error: a note has no such field
  toNote({}, { to: 'note', supply: { titel: 'A' } });
});

it('types an agent in code, and what it allows', () => {
  const agent = defineAgent({ name: 'A', permissions: [{ tool: 'shell', match: 'rm *', effect: 'deny' }] });
  expectTypeOf(agent.format).toEqualTypeOf<'agent'>();
  expectTypeOf(allows(agent, 'mcp:db/query')).toEqualTypeOf<'deny' | 'ask' | 'allow'>();
  expectTypeOf(convert(agent, { to: 'houston' }).verdict).toEqualTypeOf<'works' | 'needs-setup' | 'breaks'>();
  // @ts-expect-error A tool goes by what it does.
  allows(agent, 'Bash');
  // @ts-expect-error A skill needs a body.
  defineAgent({ name: 'A', skills: [{ id: 'a' }] });
  // @ts-expect-error A server's variables have no values.
  defineAgent({ name: 'A', servers: [{ id: 'a', command: 'b', env: { KEY: 'value' } }] });
});

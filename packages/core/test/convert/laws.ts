import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { convertAnyhow as convertWith, flowsBack, leaves, nameless, now, paths, valuesOf } from './agents.ts';
import { unlessRefused } from './change-laws.ts';
import { expectNoGain, limitsOf } from './limits.ts';

const MARKERS = /^(irVersion|format|\$type|protocolVersion|formatVersion)$/;
const SETTINGS = /(mcp|settings|opencode|hooks|as-claude)\.json$|\.toml$|\.rules$/;

const isMarker = (format, path) =>
  MARKERS.test(path.at(-1)) || (format === 'cogitae' && path[0] === 'version');
/** Law 5 checks these, whose values have the target's own spelling. */
const isTranslatedLimit = ([key, inner]) =>
  /^(tools|disallowedTools|permission|sandbox_mode|web_search)$|\.rules$/.test(key) ||
  (SETTINGS.test(key) && /^(permissions?|tools)$/.test(inner));
/** Each app has its own words for a server's kind, a hook's tool and the version of a file of hooks. */
const isTranslatedSetting = (path) => SETTINGS.test(path[0]) && /^(type|matcher|version)$/.test(path.at(-1));

/** A file that is translated has values of its own, each of which must be accounted for. */
const withFields = (values) =>
  Object.fromEntries(
    Object.entries(values).map(([path, value]) => [
      path,
      /^\.(github|opencode|codex|gemini)\/(?!skills\/|copilot-).*\.(md|toml)$/.test(path)
        ? valuesOf(value)
        : value,
    ]),
  );
const textOf = (values) =>
  leaves(values)
    .flatMap(({ path, value }) => [...path, value])
    .join('\n');

/** In a folder, a path may also name a folder that holds the file. */
const covers = (entry, path) =>
  entry.path.length > 0 &&
  entry.path.every((key, index) => key === path[index] || (index === 0 && path[0].startsWith(`${key}/`)));

/** Holds a converter to the laws, from each of `agents` to each of `targets`. It uses only public names. */
export function describeLaws(converter, agents, targets = converter.formats) {
  const { convert, validate, formatInfo } = converter;
  const convertAnyhow = (input, options) => convertWith(input, options, convert);
  const isCard = (format) => formatInfo(format).isCard;

  /** Every law looks at the same agents, so those of the format in hand are converted once. */
  const known = new Map();
  function toEveryTarget(from, input) {
    const key = fc.stringify([from, input]);
    const convertTo = (to) => {
      const { output, report, supply } = convertAnyhow(input, { to, path: paths[from] });
      return { to, output, target: valuesOf(output), report, supply };
    };
    if (!known.has(key)) known.set(key, targets.map(convertTo));
    return known.get(key);
  }

  /** Runs `check` on random agents, converted to every format. */
  function forEveryTarget(from, check) {
    fc.assert(
      fc.property(agents[from], ({ input, values }) => {
        for (const result of toEveryTarget(from, input)) check({ ...result, input, source: values });
      }),
      { seed: 7, numRuns: Number(process.env.RUNS ?? 25) },
    );
  }

  describe.each(Object.keys(agents))('from %s', (from) => {
    afterAll(() => known.clear());

    it('law 1: the output is valid, and is detected as its format', () => {
      forEveryTarget(from, ({ to, output }) => {
        const { format, findings } = validate(output, { path: paths[to] });
        expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
        // A lone AGENTS.md is all that Codex needs.
        expect(format).toBe(to === 'codex' && Object.keys(output).join() === 'AGENTS.md' ? 'agents-md' : to);
      });
    });

    it('law 2: every source value is in the output or in the report', () => {
      forEveryTarget(from, ({ to, source, target, report }) => {
        const written = textOf([target, withFields(target)]);
        const silent = leaves(withFields(source)).filter(
          ({ path, value }) =>
            !isMarker(from, path) &&
            !isTranslatedSetting(path) &&
            !(path.length > 1 && isTranslatedLimit(path.slice(1))) &&
            !String(value)
              .split(path.at(-1) === 'applyTo' ? ',' : undefined)
              .every((part) => written.includes(part.trim())) &&
            !report.some((entry) => entry.kind !== 'defaulted' && covers(entry, path)),
        );
        expect(silent, `to ${to}`).toEqual([]);
      });
    });

    it('law 3: every output value comes from the source or the supply, or is reported as a default', () => {
      const translations =
        /^(timer|notifyOnly|plan|url|development|https:\/\/rizom\.ai\/ext\/.*|0 \S+ \S+ \* \S+)$/;
      forEveryTarget(from, ({ to, source, target, report, supply }) => {
        const given = textOf([source, supply, paths[from]]).toLowerCase();
        const invented = leaves(target).filter(({ path, value }) => {
          const [tag = String(value)] = String(value).match(/[0-9a-f]{8}/i) ?? [];
          const isDefault = report.some((entry) => entry.kind === 'defaulted' && covers(entry, path));
          return (
            !isMarker(to, path) &&
            !isDefault &&
            !isTranslatedLimit(path) &&
            !isTranslatedSetting(path) &&
            !given.includes(tag.toLowerCase()) &&
            !translations.test(value) &&
            !/^(Read|Bash|Agent|mcp|Write)/.test(value)
          );
        });
        expect(invented, `to ${to}`).toEqual([]);
      });
    });

    it('law 4: nothing private enters a card, and nothing about one Mac leaves Cogitae', () => {
      forEveryTarget(from, ({ to, target, report }) => {
        if (isCard(to)) expect(textOf(target)).not.toMatch(/private[0-9a-f]{8}/);
        if (to !== 'cogitae') expect(textOf([target, report])).not.toMatch(/mac[0-9a-f]{8}/);
      });
    });

    it('instructions, skills and learnings arrive whole in whatever runs', () => {
      forEveryTarget(from, ({ to, source, target }) => {
        if (isCard(to)) return;
        const carried =
          /^(instructions|prompt|body|developer_instructions|(CLAUDE|AGENTS)\.md|.*SKILL\.md|.*learnings.*|skills)$/;
        const texts = leaves(source).filter(
          ({ path, value }) => carried.test(path[0]) && /private/.test(value),
        );
        // Coding tools need each skill to have a name.
        const written = nameless.includes(to)
          ? textOf(target).replace(/^name: skill.*\n/gm, '')
          : textOf(target);
        for (const { value } of texts) expect(written, `to ${to}`).toContain(value);
      });
    });

    // These fields are those of one agent's file. A project's rules are held to the law in no-gain.test.ts.
    if (from === 'agents-md' || !nameless.includes(from))
      it('law 5: no agent gains a privilege', () => {
        const property = fc.property(agents[from], ({ input, values }) => {
          const limits = limitsOf(values);
          for (const to of targets.filter((format) => format !== from)) {
            const attempt = () =>
              valuesOf(convertAnyhow(input, { to, path: paths[from], dropRestrictions: false }).output);
            const { expresses } = formatInfo(to);
            // A Cogitae agent that is given no tool needs no finer rule.
            const mayBeToolless = to === 'cogitae' && limits.kinds.includes('other');
            if (mayBeToolless) expect(unlessRefused(attempt)?.tools ?? []).toEqual([]);
            else if (!isCard(to) && limits.kinds.some((kind) => !expresses.includes(kind)))
              expect(attempt, `to ${to}`).toThrow(expect.objectContaining({ code: 'restrictions' }));
            else if (isCard(to) || !expresses.includes('tools')) {
              const switchedOn = leaves(attempt()).filter(
                ({ path, value }) => path.at(-1) === 'enabled' && value,
              );
              if (from === 'cogitae') expect(switchedOn).toEqual([]);
            } else expectNoGain(limits, attempt(), from, to);
          }
        });
        fc.assert(property, { seed: 7, numRuns: Number(process.env.RUNS ?? 25) });
      });

    it('law 6: there and back with a base gives the original, and needs no consent', () => {
      forEveryTarget(from, ({ to, input, source, output, supply }) => {
        if (flowsBack(supply, from)) return;
        const back = convert(output, { to: from, path: paths[to], base: input, now: new Date() });
        expect(valuesOf(back.output), `by way of ${to}`).toEqual(
          typeof input === 'string' ? valuesOf(input) : source,
        );
        if (typeof input === 'string') expect(back.output).toBe(input);
        if (Object.keys(supply).length === 0)
          expect(back.report.filter(({ kind }) => kind === 'dropped')).toEqual([]);
      });
    });

    it('strict refuses exactly what loses something', () => {
      forEveryTarget(from, ({ to, input, report, supply }) => {
        const losses = report.filter(({ impact }) => impact !== 'none');
        const strictly = () =>
          convert(input, { to, path: paths[from], supply, now, dropRestrictions: true, strict: true });
        if (losses.length === 0) expect(strictly().report).toEqual(report);
        else
          expect(strictly).toThrow(
            expect.objectContaining({
              code: 'lossy',
              issues: losses.map(({ path }) => expect.objectContaining({ path })),
            }),
          );
      });
    });
  });
}

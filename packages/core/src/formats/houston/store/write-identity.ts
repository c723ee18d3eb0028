import { isUri } from '../../../internal/issues/index.ts';
import { fits, parseUrl, shorten, slugify } from '../../../internal/text/index.ts';
import type { Draft } from '../../../internal/values/index.ts';
import {
  type Agent,
  asProse,
  deriveDescription,
  type Text,
  type TextLimit,
  type Writer,
  writeSlug,
} from '../../../kit/index.ts';
import { houstonDefaults } from '../../../specs/houston/index.ts';
import { houstonLimits, type Identity, type Path } from '../../../validators/index.ts';
import { writeAppName } from '../state.ts';

/** Houston's installer counts UTF-16 units, where the spec counts code points. */
export const inUnits = ({ maxLength }: TextLimit): TextLimit => ({ maxLength, unit: 'utf16' });

export function writeIdentity(agent: Agent, out: Writer): Draft<Identity> {
  const limits = houstonLimits.identity;
  const at = (...keys: string[]): Path => ['identity', ...keys];
  const name = writeAppName(agent, out, at('name'));
  // Publishing goes by this entry: a folder's name must not replace the name of a listing.
  if (isNamedByFolder(agent)) out.derive(at('name'), name, "taken from the folder's name");
  const { icon, color, homepage } = agent;
  const noUrl = 'Houston takes only a plain https URL';
  return {
    slug: writeSlug(agent, name ?? out.suppliedText(...at('name')), out, at('slug')),
    name,
    tagline: out.shorten(agent.tagline, at('tagline'), inUnits(limits.tagline)),
    description:
      writeDescription(agent.description, out, at('description')) ??
      deriveDescription(agent, out, at('description'), inUnits(limits.description)),
    icon:
      icon?.value.kind === 'url' && !isHttps(icon.value.url)
        ? out.drop(icon, noUrl)
        : out.carry(icon, at('icon')),
    color:
      color && fits(color.value, limits.color.maxLength, 'utf16')
        ? out.carry(color, at('color'))
        : out.drop(color, 'it is too long for a colour'),
    category:
      out.carry(agent.category, at('category')) ??
      out.derive(
        at('category'),
        houstonDefaults.category,
        `set to "${houstonDefaults.category}", since the source names none of the store's categories`,
      ),
    tags: writeLabels(agent.tags, out, at('tags'), limits.tags, (tag) =>
      limits.slug.pattern.test(tag) ? tag : slugify(tag),
    ),
    creator: {
      displayName:
        out.shorten(agent.author, at('creator', 'displayName'), inUnits(limits.creator.displayName)) ??
        out.derive(
          at('creator', 'displayName'),
          houstonDefaults.displayName,
          `set to "${houstonDefaults.displayName}", since the source names no author`,
        ),
      url:
        homepage && isHttps(homepage.value)
          ? out.carry(homepage, at('creator', 'url'))
          : out.drop(homepage, noUrl),
    },
  };
}

/** A lone skill lends the agent its own name. */
const isNamedByFolder = ({ name, skills, instructions }: Agent): boolean =>
  name?.derived === true && !(skills.length === 1 && !instructions && skills[0]?.id.value === name.value);

/** A listing is for people, so it gets no sample dialogues. */
function writeDescription(field: Text | undefined, out: Writer, target: Path): string | undefined {
  const limit = inUnits(houstonLimits.identity.description);
  const prose = field && out.source !== out.target ? asProse(field) : field;
  if (!field || !prose?.change || prose === field) return out.shorten(field, target, limit);
  const impact = /<example>/i.test(field.value) ? 'loses' : 'none';
  return (
    out.change(field, target, shorten(prose.value, limit.maxLength, 'utf16'), prose.change, { impact }) ||
    undefined
  );
}

function isHttps(url: string): boolean {
  const { maxLength, pattern } = houstonLimits.identity.creator.url;
  return url.length <= maxLength && pattern.test(url) && isUri(url) && parseUrl(url) !== undefined;
}

/** Tags or integrations: respelt, each once, and as many as fit. */
export function writeLabels(
  labels: readonly Text[],
  out: Writer,
  target: Path,
  { maxItems, items }: { readonly maxItems: number; readonly items: { readonly pattern: RegExp } },
  respell: (label: string) => string,
): string[] {
  const written = new Set<string>();
  for (const label of labels) {
    const value = respell(label.value);
    if (!items.pattern.test(value)) out.drop(label, `it cannot be spelt as Houston spells ${target.at(-1)}`);
    else if (written.has(value)) out.drop(label, 'it repeats an earlier one', { impact: 'none' });
    else if (written.size === maxItems)
      out.drop(label, `${out.target.label} takes ${maxItems} ${target.at(-1)}`);
    else written.add(out.change(label, target, value, `respelt as Houston spells ${target.at(-1)}`));
  }
  return [...written];
}

/** The keys whose value is always text, however it looks to YAML. */
const TEXT_KEYS = /^(name|title|description|whentouse|argumenthint|color)$/;

/** The keys that restrict an agent, which must never vanish into a neighbour's text. */
const RESTRICTING_KEYS =
  /^((allowed|disallowed|denied|disabled|excluded?)?tools|permissions?|permissionmode|hooks|isolation|disablemodelinvocation|userinvocable|readonly|sandbox(mode)?|approvalpolicy|disabled?)$/;

/** Further keys of Claude Code, the Agent Skills spec and Houston. A line that starts with one ends a description. */
const OTHER_KEYS =
  /^(model|maxturns|skills|effort|memory|mcpservers|background|initialprompt|license|compatibility|metadata|version|category|featured|image|integrations|tags)$/;

/** One spelling for `disallowedTools`, `disallowed-tools` and `Disallowed_Tools`. */
export const plainKey = (key: string): string => key.toLowerCase().replace(/[-_ ]/g, '');

export const isTextKey = (key: string): boolean => TEXT_KEYS.test(plainKey(key));

export const isRestrictingKey = (key: string): boolean => RESTRICTING_KEYS.test(plainKey(key));

export const isKnownKey = (key: string): boolean =>
  isTextKey(key) || isRestrictingKey(key) || OTHER_KEYS.test(plainKey(key));

/** Each is private with all that it holds. */
const PLACES = [
  'claude\\.local\\.md',
  '\\.env(rc|\\.[^/]*)?',
  '\\.?mcp\\.json',
  '\\.(claude|credentials)\\.json',
  '(credentials|token|client_secret[^/]*)\\.json',
  'id_(rsa|dsa|ecdsa|ed25519)(_sk)?',
  'settings\\.local\\.json',
  '\\.[^/]+/settings\\.json',
  '\\.claude/(agent-memory[^/]*|projects)',
  '\\.houston/runtime',
  '\\.(git|ssh|gnupg|aws|azure|kube|docker|secrets)',
  '\\.(npmrc|netrc|pypirc|pgpass|my\\.cnf|htpasswd|git-credentials|vault-token|dev\\.vars|s3cfg|boto|\\w+_history)',
];

/** Files only, since a skill's folder may well be called `credentials`. */
const KEYS = ['[^/]+\\.(pem|key|p12|pfx|ppk|jks|keystore|kdbx)', '_netrc'];

/** Files that skills also ship as samples, with no real values. */
const FILLED_IN = [
  '[^/]+\\.(env|tfvars|tfstate(\\.backup)?)',
  '(secrets?|credentials)\\.(json|ya?ml|toml|ini|txt|csv)',
  'service[-_]?account[^/]*\\.json',
  'kubeconfig|((mcp-)?auth|antigravity-accounts)\\.json|token\\.(pickle|txt)|cookies\\.(txt|json)',
];

const PRIVATE = new RegExp(`(^|/)((${PLACES.join('|')})(/|$)|(${KEYS.join('|')})$)|^settings\\.json$`, 'i');
const PRIVATE_UNLESS_SAMPLE = new RegExp(`(^|/)(${FILLED_IN.join('|')})$`, 'i');
const SAMPLE = /(example|sample|template)[^/]*$|(^|\/)(example|sample|template)s\//i;

export const PRIVATE_NOTE = 'it is private, so it stays where it is';

/** Personal notes, credentials, settings and MCP configuration, by their path from an agent's folder. None is ever carried. */
export const isPrivatePath = (path: string): boolean =>
  PRIVATE.test(path) || (PRIVATE_UNLESS_SAMPLE.test(path) && !SAMPLE.test(path));

const SETTINGS = [
  '(\\.claude/|\\.gemini/)?settings\\.json',
  '(\\.|\\.github/|\\.vscode/)mcp\\.json',
  '(\\.opencode/)?opencode\\.jsonc?',
  '\\.codex/(config\\.toml|hooks\\.json)',
];
const SETTINGS_PATH = new RegExp(`^(${SETTINGS.join('|')})$`, 'i');

/** The files that hold parts of an agent among other settings. A format may write these, even the private ones, with only what it chose to share. */
export const isSettingsPath = (path: string): boolean => SETTINGS_PATH.test(path);

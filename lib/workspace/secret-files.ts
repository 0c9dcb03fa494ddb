const SECRET_PATHS = [
  /(^|\/)(\.env([._-][^/]*)?|[^/]+\.env|\.envrc|\.dev\.vars)$/i,
  /(^|\/)id_(rsa|dsa|ecdsa|ed25519)(_sk)?$/,
  /\.(key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfstate|tfstate\.backup|tfvars)$/i,
  /(^|\/)(\.netrc|\.pgpass|\.pypirc|\.htpasswd|\.git-credentials|\.aws\/credentials)$/,
  /(^|\/)(secrets?|credentials)\.(json|ya?ml|toml)$/i,
];
const TEMPLATE = /[._-](example|sample|template|dist)(\.env)?$/i;

// The heading alone is not enough: code that handles keys names it too.
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY( BLOCK)?-----[\s\S]{0,200}?[A-Za-z0-9+/]{40}/;
const REGISTRY_LOGIN = /(^|:)_(authToken|auth|password) ?= ?[^\s$]/m;

/** By its name alone. A template such as `.env.example` is there to be read. */
export const isSecretPath = (path: string) => !TEMPLATE.test(path) && SECRET_PATHS.some((name) => name.test(path));

export const holdsSecret = (path: string, text: string) =>
  PRIVATE_KEY.test(text) || (path.endsWith(".npmrc") && REGISTRY_LOGIN.test(text));

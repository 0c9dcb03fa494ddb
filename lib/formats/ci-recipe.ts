/** A GitHub Actions workflow that fails a pull request while a finding blocks its feature. It holds no token. */
export function ciRecipe({ url, project }: { url: string; project: string }): string {
  // Left to itself, the checkout is a merge commit that no branch holds and no gate has judged.
  return `name: Sekisho
on: pull_request
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          ref: \${{ github.event.pull_request.head.sha }}
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm install --global "\${PACKAGE:?Set SEKISHO_PACKAGE}"
        env:
          PACKAGE: \${{ vars.SEKISHO_PACKAGE }}
      - run: sekisho check --project ${project} --findings
        env:
          SEKISHO_URL: ${JSON.stringify(url)}
          SEKISHO_TOKEN: \${{ secrets.SEKISHO_TOKEN }}
`;
}

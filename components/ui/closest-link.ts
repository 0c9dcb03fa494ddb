/** The link with the longest address that `pathname` lies under. */
export function closestLink<Link extends { href: string }>(links: Link[], pathname: string): Link | undefined {
  return links
    .filter(({ href }) => `${pathname}/`.startsWith(`${href}/`))
    .sort((a, b) => b.href.length - a.href.length)[0];
}

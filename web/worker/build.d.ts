/** What xtask tells the service worker about the build it belongs to. */
declare const BUILD: {
  /** A hash of the whole site, also stamped on its page. */
  id: string;
  /** Files whose names stay the same from build to build. */
  plain: string[];
  /** Files named after their content, each with its integrity hash. */
  hashed: Record<string, string>;
};

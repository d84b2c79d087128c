// The accessibility checker.
import axe from "axe-core";

/**
 * What axe finds wrong, as "rule: selector". Its script is large, so a page is given it only once.
 * @param {import("@playwright/test").Page} page
 * @param {{ within?: string, tags?: string[] }} [only] By default the whole page, and axe's usual rules.
 * @returns {Promise<string[]>}
 */
export async function axeViolations(page, { within, tags } = {}) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${axe.source}; undefined`);
  return page.evaluate(
    async ({ within, tags }) => {
      const { violations } = await window.axe.run(within ?? document, { resultTypes: ["violations"], runOnly: tags });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
    },
    { within, tags },
  );
}

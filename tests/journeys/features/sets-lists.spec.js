import { readFileSync } from "node:fs";
import { fileOfPart } from "../support/parts.js";
import { choose, expect, feedback, reload, test, visit } from "../support/play.js";
import { box, link, manyWords, noise, rows, scan } from "../support/sets.js";

const notice = (page) => page.getByTestId("list-notice");
const expectRows = (page, expected, why) => expect.poll(() => rows(page), why).toEqual(expected);
const workbook = (kind) => readFileSync(new URL(`../../fixtures/lists/animals.${kind}`, import.meta.url));
const pick = (page, name, buffer) => page.getByTestId("list-file").setInputFiles({ name, mimeType: "text/csv", buffer });

test.beforeEach(({ page }) => visit(page, "create"));

test("a clean list is ready at once", async ({ page }) => {
  for (const [list, expected] of [
    ["cat\tpurrs\ndog\tbarks", ["cat{purrs}", "dog{barks}"]],
    ["cat\t\tpurrs\ndog\t\tbarks\nowl\t\thoots", ["cat{purrs}", "dog{barks}", "owl{hoots}"]],
    ["e. coli\ta germ\n-ful\ta suffix", ["e. coli{a germ}", "-ful{a suffix}"]],
    ["cat -> purrs\ndog -- barks\nﬁsh", ["cat{purrs}", "dog{barks}", "fish"]],
    ['"rock, paper","a ""game"""\nowl,a bird', ['rock, paper{a "game"}', "owl{a bird}"]],
  ]) {
    await box(page).fill(list);
    await expectRows(page, expected, list);
    await expect(feedback(page), list).toHaveText(/^\d words are ready to play\.$/);
  }
});

test("a plain list shows no choices about its layout, and no continents", async ({ page }) => {
  await expect(page.getByTestId("add-continent")).toHaveCount(6);
  await box(page).fill("cat\nsea lion\nowl");
  await expectRows(page, ["cat", "sea lion", "owl"]);
  await expect(page.locator(".preview :is(select, input), .other-ways, [data-testid=add-continent]")).toHaveCount(0);
});

test("each column's role is chosen at its head, and the first row says whether it is a heading", async ({ page }) => {
  const roles = () => page.locator(".preview select").evaluateAll((all) => all.map(({ value }) => value));
  await box(page).fill("Nr.;Wort;Bedeutung;Beispiel\n1;Hund;dog;Der Hund bellt.\n2;Kuh;cow;Die Kuh frisst.");
  await expectRows(page, ["Hund{dog}", "Kuh{cow}"]);
  expect(await roles()).toEqual(["left-out", "word", "clue", "left-out"]);
  await page.getByLabel("Column 3").selectOption("word");
  await expectRows(page, ["dog{Hund}", "cow{Kuh}"]);
  await page.getByLabel("The first row is a heading").uncheck();
  await page.getByLabel("Column 2").selectOption("left-out");
  await reload(page);
  await expectRows(page, ["Bedeutung", "dog", "cow"]);
  expect(await roles()).toEqual(["left-out", "left-out", "word", "left-out"]);
});

test("a doubtful list is not ready until one of its readings is chosen", async ({ page }) => {
  for (const [list, shown, chosen] of [
    ["Easter,Pascua\negg,huevo\nhen,gallina", [/egg huevo.*2 words/, /Easter Pascua.*3 words/], ["Easter{Pascua}", "egg{huevo}", "hen{gallina}"]],
    ["perro-dog\ngato-cat", [/perro-dog/, /perro dog/], ["perro{dog}", "gato{cat}"]],
  ]) {
    await box(page).fill(list);
    await expect(page.getByTestId("reading")).toHaveText(shown);
    await expect(feedback(page)).not.toContainText("ready");
    await expect(link(page)).toHaveValue("");
    await page.getByTestId("reading").last().click();
    await expectRows(page, chosen, list);
    await expect(feedback(page)).toContainText("ready");
    await expect(page.locator("main :focus")).toBeVisible();
  }
});

test("the other guesses can be changed under the table", async ({ page }) => {
  await box(page).fill("a. gnu (grunts)\nb. yak (lows)\nc. gnu (grunts)");
  await expect(notice(page)).toContainText("repeated word: gnu");
  await page.getByText("Read it another way").click();
  await choose(page, "Repeated words", "Keep");
  await expectRows(page, ["gnu{grunts}", "yak{lows}", "gnu{grunts}"]);
  await choose(page, "Split lines at", "Don’t split");
  await choose(page, "Numbers, bullets", "Keep");
  await expectRows(page, ["a. gnu (grunts)", "b. yak (lows)", "c. gnu (grunts)"]);
});

test("a long list becomes several sets", async ({ page }) => {
  await box(page).fill(manyWords(101).join("\n"));
  await page.getByTestId("title").fill("Verbs");
  await expect(link(page)).toHaveValue("");
  await page.getByRole("button", { name: "Make 2 sets" }).click();
  await expect(page.getByTestId("own-sets").getByTestId("set")).toHaveText([/^Verbs 1\/2.*51 words/, /^Verbs 2\/2.*50 words/]);
});

test("the alphabet is the author's choice, or else is helped by their earlier sets", async ({ page }) => {
  const alphabet = page.getByTestId("alphabet");
  await alphabet.selectOption("sv");
  await pick(page, "one.csv", Buffer.from("sol,sun\nhav,sea"));
  await expectRows(page, ["sol{sun}", "hav{sea}"]);
  await expect(alphabet).toHaveValue("sv");
  await visit(page, "create/new");
  await box(page).fill("häst\nörn");
  await expect(alphabet).toHaveValue("sv");
});

test("a text file is read in Unicode, or in a code page with a caution", async ({ page }) => {
  const bytes = (text) => Buffer.from(text, "latin1");
  for (const [name, buffer, expected, cautions] of [
    ["utf-8.csv", Buffer.from("\ufeffaño,year\r\nsol,sun\r\n"), ["año{year}", "sol{sun}"], 0],
    ["unicode.txt", Buffer.from("\ufeffкіт\tcat\r\n", "utf16le"), ["кіт{cat}"], 0],
    ["western.csv", bytes("Gr\xf6\xdfe;size\r\nK\xe4se;cheese"), ["Größe{size}", "Käse{cheese}"], 1],
    ["polish.csv", bytes("\xbf\xf3\xb3w;turtle\r\nr\xeaka;hand"), ["żółw{turtle}", "ręka{hand}"], 1],
    ["cyrillic.csv", bytes("\xea\xee\xf8\xea\xe0;cat\r\n\xf1\xee\xe1\xe0\xea\xe0;dog"), ["кошка{cat}", "собака{dog}"], 1],
  ]) {
    await pick(page, name, buffer);
    await expectRows(page, expected, name);
    await expect(page.getByTestId("title")).toHaveValue(name.split(".")[0]);
    await expect(page.getByTestId("file-caution")).toHaveCount(cautions);
  }
});

for (const kind of ["xlsx", "ods"]) {
  test(`an .${kind} file is read by a part that loads only then`, async ({ page }) => {
    const isFetched = () => page.evaluate((file) => performance.getEntriesByType("resource").some(({ name }) => name.includes(file)), fileOfPart("workbook"));
    await pick(page, "birds.csv", Buffer.from("owl\thoots"));
    await expectRows(page, ["owl{hoots}"]);
    await expect(page.locator("html")).toHaveAttribute("data-offline");
    expect(await isFetched()).toBe(false);
    await pick(page, `animals.${kind}`, workbook(kind));
    await expectRows(page, ["Bär{big, brown}", 'Möwe{"Mine!" it cries}', "Spinne{8}", "Igel"]);
    await expect(page.getByTestId("file-caution")).toContainText("several sheets");
    expect(await isFetched()).toBe(true);
  });
}

test.describe(() => {
  test.use({ expectedError: /Failed to load resource/ });

  test("a workbook whose part can't be fetched says so, and opens at the next try", async ({ page }) => {
    await page.route(`**/${fileOfPart("workbook")}`, (route) => route.abort());
    await pick(page, "animals.ods", workbook("ods"));
    await expect(page.getByTestId("file-error")).toContainText("internet connection");
    await page.unrouteAll();
    await pick(page, "animals.ods", workbook("ods"));
    await expect(page.getByTestId("preview-word")).toHaveCount(4);
  });
});

test("a dropped file is read, and one that is no list leaves the words alone", async ({ page }) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["owl\thoots"], "birds.tsv"));
    return data;
  });
  await box(page).dispatchEvent("drop", { dataTransfer });
  await expectRows(page, ["owl{hoots}"]);
  for (const [buffer, why] of [
    [Buffer.from("PK\x03\x04".padEnd(500_000)), /save it as a \.csv file/],
    [Buffer.alloc(5_000_000, "a"), /too big/],
    [Buffer.alloc(0), /empty/],
  ]) {
    await pick(page, "other.csv", buffer);
    await expect(page.getByTestId("file-error")).toHaveText(why);
    await expect(box(page)).toHaveValue("owl\thoots");
  }
});

test("a long link says where it won't pass, and its QR code still reads until there can be none", async ({ page }) => {
  const warning = page.getByTestId("link-warning");
  const fill = async (count) => {
    await box(page).fill(manyWords(count).map((word, place) => `${word}\t${noise(40, place + 1)}`).join("\n"));
    await expect(feedback(page)).toHaveText(`${count} words are ready to play.`);
  };
  await fill(20);
  await expect(warning).toBeHidden();
  await fill(65);
  await expect(warning).toHaveText(/characters\. Google Classroom and Discord allow only 2,000/);
  expect(await scan(page)).toBe(await link(page).inputValue());
  await fill(100);
  await expect(warning).toHaveText(/too many for a QR code/);
  await expect(page.getByTestId("show-qr")).toBeHidden();
});

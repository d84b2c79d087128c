import { choose, expect, feedback, reload, test, visit } from "../support/play.js";
import { box, link, manyWords, noise, rows, scan } from "../support/sets.js";

const notice = (page) => page.getByTestId("list-notice");
const expectRows = (page, expected, why) => expect.poll(() => rows(page), why).toEqual(expected);
const pick = (page, name, buffer) => page.getByTestId("list-file").setInputFiles({ name, mimeType: "text/csv", buffer });

test.beforeEach(({ page }) => visit(page, "create"));

test("a clean list gets no notice", async ({ page }) => {
  for (const [list, expected] of [
    ["cat\tpurrs\ndog\tbarks", ["cat{purrs}", "dog{barks}"]],
    ["cat\t\tpurrs\ndog\t\tbarks\nowl\t\thoots", ["cat{purrs}", "dog{barks}", "owl{hoots}"]],
    ["e. coli\ta germ\n-ful\ta suffix", ["e. coli{a germ}", "-ful{a suffix}"]],
    ["cat -> purrs\ndog -- barks\nﬁsh", ["cat{purrs}", "dog{barks}", "fish"]],
    ['"rock, paper","a ""game"""\nowl,a bird', ['rock, paper{a "game"}', "owl{a bird}"]],
  ]) {
    await box(page).fill(list);
    await expectRows(page, expected, list);
    await expect(notice(page), list).toBeHidden();
  }
});

test("whatever is dropped or split on a guess gets a notice, and one tap reads it the other way", async ({ page }) => {
  for (const [list, guessed, group, label, corrected] of [
    ["Terms\tDefinitions\ncat\tpurrs", ["cat{purrs}"], "Heading rows", "None", ["Terms{Definitions}", "cat{purrs}"]],
    ["Word\tPart of speech\tDefinitions\ncat\tnoun\tpurrs", ["cat{purrs}"], "Clues are in", "Column 2: Part of speech", ["cat{noun}"]],
    ["Nr.;Wort;Bedeutung\n1;Hund;dog", ["Hund{dog}"], "Words are in", "Column 3: Bedeutung", ["dog{Hund}"]],
    ["#separator:tab\n#html:true\nowl\ta <b>bird</b>", ["owl{a bird}"], "Clues are in", "No clues", ["owl"]],
    ["owl,a bird\nfox,red, quick and sly", ["owl{a bird}", "fox{red, quick and sly}"], "Clues are in", "Column 2: a bird", ["owl{a bird}", "fox{red}"]],
    ["cat\tdog\towl\npig\then\tfox", ["cat", "dog", "owl", "pig", "hen", "fox"], "Words are in", "Column 1: cat", ["cat{dog}", "pig{hen}"]],
    ["Week 2\ncat, dog, owl", ["cat", "dog", "owl"], "Heading rows", "None", ["Week 2", "cat", "dog", "owl"]],
    ["cat (purrs)", ["cat{purrs}"], "Split lines at", "Don’t split", ["cat (purrs)"]],
    ["a. gnu\nb. yak", ["gnu", "yak"], "Numbers, bullets", "Keep", ["a. gnu", "b. yak"]],
    ["owl\nhen\nOwl", ["owl", "hen"], "Repeated words", "Keep", ["owl", "hen", "Owl"]],
  ]) {
    await box(page).fill(list);
    await expectRows(page, guessed, list);
    await expect(notice(page), list).toBeVisible();
    await choose(page, group, label);
    await expectRows(page, corrected, list);
  }
  await reload(page);
  await expectRows(page, ["owl", "hen", "Owl"]);
});

test("a file is read in each encoding that Excel saves", async ({ page }) => {
  const bytes = (text) => Buffer.from(text, "latin1");
  for (const [name, buffer, expected] of [
    ["utf-8.csv", Buffer.from("\ufeffaño,year\r\nsol,sun\r\n"), ["año{year}", "sol{sun}"]],
    ["unicode.txt", Buffer.from("\ufeffкіт\tcat\r\n", "utf16le"), ["кіт{cat}"]],
    ["western.csv", bytes("Gr\xf6\xdfe;size\r\nK\xe4se;cheese"), ["Größe{size}", "Käse{cheese}"]],
    ["polish.csv", bytes("\xbf\xf3\xb3w;turtle\r\nr\xeaka;hand"), ["żółw{turtle}", "ręka{hand}"]],
    ["cyrillic.csv", bytes("\xea\xee\xf2;cat\r\n\xe4\xee\xec;house"), ["кот{cat}", "дом{house}"]],
    ["mac.csv", bytes("Gr\x9a\xa7e,size\rK\x8ase,cheese"), ["Größe{size}", "Käse{cheese}"]],
  ]) {
    await pick(page, name, buffer);
    await expectRows(page, expected, name);
    await expect(page.getByTestId("title")).toHaveValue(name.split(".")[0]);
  }
});

test("a file whose encoding is misjudged is mended by one tap on the right spelling", async ({ page }) => {
  await pick(page, "czech.csv", Buffer.from("\xe8aj\nmost", "latin1"));
  await expectRows(page, ["èaj", "most"]);
  await choose(page, /Which spelling/, "čaj");
  await expectRows(page, ["čaj", "most"]);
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

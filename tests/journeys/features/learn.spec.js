// Lessons: their questions, their days, and the ways to them.
import { answerRightly, ask, asked, chart, marking, placeOf, playLesson, question, say, summary, tapCountry } from "../support/learn.js";
import { awake, dealCountry, expect, exportProgress, feedback, importProgress, newTab, pressByKeys } from "../support/play.js";
import { reload, setOption, settle, test, visit, winHangman } from "../support/play.js";
import { lessonAnswers, store } from "../support/storage.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const dontKnow = (page) => pressByKeys(page.getByTestId("dont-know"));

test.use({ ...PHONE, timezoneId: "Europe/London" });
test.beforeEach(({ page }) => page.clock.install({ time: new Date("2027-03-01T09:00") }));

async function comeBackOn(page, date) {
  await visit(page);
  await page.clock.setSystemTime(new Date(`${date}T09:00Z`));
  await reload(page);
}

test("over several days: new countries, a miss that returns, what is due, and a week away", async ({ page }) => {
  test.slow();
  await visit(page);
  await expect(page.getByTestId("menu-learn")).toHaveAttribute("data-due", "9");
  await expect(page.getByTestId("due")).toHaveCount(0);
  await page.getByRole("link", { name: "Atlas" }).click();
  await page.getByTestId("learn").click();
  await expect(page.getByTestId("country-card")).toContainText("New Delhi");
  expect(await playLesson(page, (page, count) => (count === 0 ? dontKnow(page) : answerRightly(page)))).toEqual({ cards: 3, questions: 10 });
  await expect(summary(page)).toContainText(/Questions9.*Right first time8.*New countries3/);
  await expect(page.getByTestId("tomorrow")).toHaveText("Tomorrow: 1 question to practise again, and 9 new.");
  await expect(page.getByTestId("forecast")).toHaveText(/^Seen: 9 of 591\. Known: 0\. Practise every day, and you should know them all by .*2027\.$/);
  await reload(page);
  await expect(summary(page)).toBeVisible();
  await visit(page);
  await expect(page.getByTestId("menu-learn")).toHaveAttribute("data-due", "0");
  await expect(page.getByTestId("due")).toHaveCount(0);

  await comeBackOn(page, "2027-03-02");
  await expect(page.getByTestId("menu-learn")).toHaveAttribute("data-due", "10");
  await expect(page.getByTestId("menu-learn")).toContainText("10 questions for today");
  await page.getByTestId("due").click();
  expect(await playLesson(page)).toEqual({ cards: 3, questions: 10 });

  await comeBackOn(page, "2027-03-10");
  await visit(page, "learn");
  expect(await playLesson(page)).toEqual({ cards: 0, questions: 9 });
  await expect(page.getByTestId("tomorrow")).toHaveText("18 more questions are waiting today.");
  await reload(page);
  for (const cards of [0, 3]) {
    await pressByKeys(page.getByTestId("next-round"));
    expect(await playLesson(page)).toEqual({ cards, questions: 9 });
  }
  await visit(page, "stats");
  await expect(page.getByTestId("learning-stats")).toContainText(/Days3.*Answers47.*Tests0.*Places 6.*Flags 6.*Capitals 6/);
  await visit(page, "atlas");
  for (const kind of ["place", "flag", "capital"]) await expect(page.getByTestId(`layer-${kind}`)).toContainText("6 known");
  await expect(page.getByRole("img", { name: "Places: 6 known, 3 seen and 188 not seen yet" })).toBeVisible();
});

test("a lesson under a clock that is behind or ahead makes nothing known, and puts nothing off", async ({ page }) => {
  test.slow();
  for (const date of ["2027-03-01", "2026-01-01", "2028-03-01"]) {
    await comeBackOn(page, date);
    await visit(page, "learn");
    await playLesson(page);
  }
  await comeBackOn(page, "2027-03-01");
  await visit(page, "atlas");
  for (const kind of ["place", "flag", "capital"]) await expect(page.getByTestId(`layer-${kind}`)).toContainText("0 known");
  await comeBackOn(page, "2027-03-04");
  await expect(page.getByTestId("menu-learn")).toHaveAttribute("data-due", "18");
});

test("the keys type into the box, and an answer on them alone is a full success", async ({ page }) => {
  await ask(page, "ETc", 1);
  await expect(question(page)).toHaveAttribute("data-kind", "capital");
  for (const key of [..."addix", "erase", "s", "space", ..."ababa"]) await page.getByTestId(`key-${key}`).tap();
  await expect(page.getByTestId("typed")).toHaveValue("addis ababa");
  await expect(page.getByTestId("typed")).not.toBeFocused();
  await page.getByTestId("solve").tap();
  await expect(marking(page)).toHaveAttribute("data-verdict", "right");
  await expect(feedback(page)).toHaveText("Yes! The capital is Addis Ababa. Your atlas now shows that you know it.");
});

test("the end of a long answer stays in view, from the keys and from a hint", async ({ page }) => {
  await ask(page, "VCf");
  const hidden = () => page.getByTestId("typed").evaluate((box) => box.scrollWidth - box.clientWidth - box.scrollLeft);
  for (const key of "saintvincentandthegrenadi") await page.getByTestId(`key-${key}`).tap();
  await expect.poll(hidden).toBeLessThan(2);
  await page.getByTestId("hint").tap();
  await expect(page.getByTestId("typed")).toHaveValue("Saint Vincent and the Grenadin");
  await expect.poll(hidden).toBeLessThan(2);
});

test("a hint gives the next letter, and a reload doesn't take it back", async ({ page }) => {
  await ask(page, "PEc", 1);
  await page.getByTestId("typed").fill("lix");
  await page.getByTestId("hint").tap();
  await expect(page.getByTestId("typed")).toHaveValue("Lim");
  await reload(page);
  await say(page, "Lima");
  await expect(feedback(page)).toHaveText("You found it! The capital is Lima. Next time, try it without a hint.");
});

test("a wrong name is a miss, a near one is asked about, and a native one is right", async ({ page }) => {
  await ask(page, "PEf");
  await say(page, "Chile");
  await expect(marking(page)).toHaveAttribute("data-verdict", "wrong");
  await expect(feedback(page)).toHaveText("No, it isn’t Chile. It is Peru. We’ll ask you again soon.");

  await ask(page, "PHf");
  await say(page, "Phillipines");
  await expect(feedback(page)).toHaveText("Did you mean Philippines?");
  await page.getByTestId("did-you-mean").tap();
  await expect(marking(page)).toHaveAttribute("data-verdict", "right");

  await ask(page, "DKc");
  await say(page, "København");
  await expect(feedback(page)).toContainText("Yes! The capital is Copenhagen.");
});

test("questions are fair to slips, twin flags, second seats and capitals that spell their country", async ({ page }) => {
  await ask(page, "PHf");
  await say(page, "philipines");
  await expect(feedback(page)).toContainText("Yes! You spell it “Philippines”.");

  await ask(page, "TDf");
  await say(page, "Romania");
  await expect(feedback(page)).toContainText(/Romania is right too\. It is Chad\. Chad’s blue is a little darker/);
  await expect(question(page).getByRole("figure")).toHaveText(["Chad", "Romania"]);

  await ask(page, "IDf");
  await say(page, "Monaco");
  const widthOf = async (code) => (await question(page).locator(`[data-country=${code}] .flag`).boundingBox()).width;
  expect((await widthOf("ID")) / (await widthOf("MC"))).toBeCloseTo(3 / 2 / (5 / 4), 1);

  await ask(page, "BOc");
  await say(page, "la paz");
  await expect(feedback(page)).toContainText(/La Paz is right too\. The capital is Sucre/);

  await ask(page, "KWc");
  await expect(page.locator(".exhibit path.subject")).toBeVisible();
  expect(await page.locator("#app").innerHTML()).not.toContain("Kuwait");
});

test("a wrong tap says which country that was and shows the right one, and the sea costs nothing", async ({ page }) => {
  await ask(page, "PEp");
  await expect(page.locator(".place-name")).toHaveCount(0);
  const peru = await placeOf(page, "PE");
  await page.touchscreen.tap(peru.x - 60, peru.y + 40);
  await expect(feedback(page)).toHaveText("That is the sea. Try again.");
  await tapCountry(page, "BO", page.getByTestId("next"));
  await expect(feedback(page)).toContainText("No, you tapped Bolivia. The map now shows Peru.");
  await expect(page.locator(".place-name")).toHaveText(["Peru", "Bolivia"]);
  await expect(chart(page).locator("path.known")).toHaveAttribute("data-country", "PE");
});

test("each question's map starts on its own continent, wherever the last was left", async ({ page }) => {
  await visit(page);
  await store(page, lessonAnswers(...["PEp", "IDp"].map((fact) => ({ day: -9, fact, recall: "new" }))));
  await visit(page, "learn");
  await reload(page);
  for (let count = 0; count < 2; count++) {
    const { x, y } = await placeOf(page, (await asked(page)).code);
    const box = await chart(page).boundingBox();
    expect([x > box.x, x < box.x + box.width, y > box.y, y < box.y + box.height]).toEqual([true, true, true, true]);
    await pressByKeys(page.getByTestId("zoom-in"));
    await dontKnow(page);
    await pressByKeys(page.getByTestId("next"));
  }
});

test("a place can be found with keys alone", async ({ page }) => {
  await ask(page, "PEp");
  await chart(page).focus();
  const box = await chart(page).boundingBox();
  const peru = await placeOf(page, "PE");
  const [across, down] = [peru.x - box.x - box.width / 2, peru.y - box.y - box.height / 2].map((pixels) => Math.round(pixels / 6));
  for (let step = 0; step < Math.abs(across); step++) await page.keyboard.press(across < 0 ? "Shift+ArrowLeft" : "Shift+ArrowRight");
  for (let step = 0; step < Math.abs(down); step++) await page.keyboard.press(down < 0 ? "Shift+ArrowUp" : "Shift+ArrowDown");
  await expect(page.locator(".cross")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(feedback(page)).toHaveText("Yes! It is Peru. Your atlas now shows that you know it.");
  await expect(page.getByTestId("next")).toBeFocused();
});

test("a screen reader is given each question in words that don't name the answer", async ({ page }) => {
  const field = page.getByRole("textbox");
  await ask(page, "JPf");
  await expect(field).toHaveAccessibleDescription("Whose flag is this? White, with a red disc");
  await ask(page, "PTp", 1);
  await expect(field).toHaveAccessibleDescription(/marked\? .*Southern Europe\. It is next to Spain\. About 11 million people/);
  await ask(page, "FJp");
  await page.getByRole("button", { name: "Ask me without a map" }).press("Enter");
  await expect(field).toHaveAccessibleDescription(/Melanesia\. It touches no other country, but is near/);
});

test("typing anywhere on a desktop says the name, and Enter goes on", async ({ otherDevice }) => {
  const page = await otherDevice({ viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false });
  await ask(page, "LKf", 1);
  await page.keyboard.type("Sri Lanka\n");
  await expect(feedback(page)).toHaveText("Yes! It is Sri Lanka. Your atlas now shows that you know it.");
  await awake(page);
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("meeting")).toBeVisible();
});

test("the player chooses a continent and the kinds, passes over a fact, takes that back, and asks for more", async ({ page }) => {
  await visit(page, "learn");
  await setOption(page, "Part of the world", "Oceania");
  for (const kind of ["Places", "Flags"]) await setOption(page, new RegExp(`^${kind}$`), "Off");
  await reload(page);
  await expect(page.getByRole("heading", { name: "Australia" })).toBeVisible();
  await page.getByRole("button", { name: "I know its capital" }).tap();
  const first = await playLesson(page, async (page) => {
    expect(await asked(page)).toMatchObject({ kind: "capital", continent: "Oceania", name: expect.not.stringMatching("Australia") });
    await answerRightly(page);
  });
  expect(first).toEqual({ cards: 10, questions: 9 });
  await page.getByTestId("undo-pass").click();
  expect(await asked(page)).toMatchObject({ name: "Australia" });
  expect(await playLesson(page)).toEqual({ cards: 0, questions: 1 });
  await page.getByTestId("learn-more").click();
  expect(await playLesson(page)).toEqual({ cards: 4, questions: 4 });
  await expect(page.getByTestId("learn-more")).toBeHidden();
  await expect(page.getByTestId("tomorrow")).toHaveText("There are no questions tomorrow. The next ones come in 2 days.");
  await page.getByTestId("practise-anyway").click();
  expect(await playLesson(page)).toEqual({ cards: 0, questions: 10 });
});

test("a double tap on a card or on “I don’t know” does one thing", async ({ page }) => {
  const twice = async (id) => {
    const { x, y, width, height } = await page.getByTestId(id).boundingBox();
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + width / 2, y + height / 2);
  };
  await visit(page, "learn");
  await twice("next");
  await expect(page.getByRole("heading", { name: "China" })).toBeVisible();
  await page.clock.runFor(500);
  await ask(page, "PEp");
  await page.getByTestId("dont-know").tap({ trial: true });
  await twice("dont-know");
  await expect(feedback(page)).toContainText("The map now shows Peru.");
});

test("a late second tap on Next doesn't give up the question that it brought", async ({ page }) => {
  await visit(page, "learn");
  for (const kind of [/^Flags$/, /^Capitals$/]) await setOption(page, kind, "Off");
  for (const name of ["China", "Pakistan"]) {
    await pressByKeys(page.getByTestId("next"));
    await expect(page.getByRole("heading", { name })).toBeVisible();
  }
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await pressByKeys(page.getByTestId("next"));
  const { x, y, width, height } = await page.getByTestId("dont-know").boundingBox();
  await page.clock.runFor(550);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.resume();
  await settle(page);
  await expect(feedback(page)).toHaveText(/^Tap it on the map/);
});

test("the day turns at four in the morning, so a miss before midnight isn't known just after it", async ({ page }) => {
  const lateLesson = async (time, answer) => {
    await visit(page);
    await page.clock.setSystemTime(new Date(time));
    await visit(page, "learn/PE");
    await playLesson(page, answer);
    await visit(page, "atlas");
  };
  await lateLesson("2027-03-01T23:40Z", dontKnow);
  await lateLesson("2027-03-02T00:05Z");
  await expect(page.getByTestId("layer-flag")).toContainText("0 known");
  await lateLesson("2027-03-02T04:05Z");
  await expect(page.getByTestId("layer-flag")).toContainText("1 known");
});

test("the turn of the day doesn't restart a lesson that is being played, and a tab left overnight moves on", async ({ page }) => {
  await page.clock.setSystemTime(new Date("2027-03-02T03:58Z"));
  await visit(page, "learn");
  await pressByKeys(page.getByTestId("next"));
  await page.clock.fastForward("03:00");
  expect(await playLesson(page, dontKnow)).toEqual({ cards: 2, questions: 27 });
  await page.clock.fastForward("08:00:00");
  await page.evaluate(() => window.dispatchEvent(new Event("pageshow")));
  await expect(page.getByTestId("lesson-progress")).toHaveText("0 of 9 answered");
});

test("another tab follows a lesson, and another device takes it over", async ({ page, otherDevice }) => {
  await visit(page, "learn");
  const tab = await newTab(page, "learn");
  await playLesson(page, dontKnow);
  await expect(summary(tab)).toBeVisible();

  const other = await otherDevice(PHONE);
  await other.clock.install({ time: new Date("2027-03-02T12:00Z") });
  await importProgress(other, await exportProgress(page));
  await expect(feedback(other)).toContainText("Added 36 answers from your lessons.");
  await visit(other);
  await expect(other.getByTestId("due")).toHaveText("18");
});

test("the first lesson on two phones counts once after merging, and more can be learnt", async ({ page, otherDevice }) => {
  test.slow();
  const other = await otherDevice(PHONE);
  await other.clock.install({ time: new Date("2027-03-01T12:00Z") });
  for (const phone of [page, other]) {
    await visit(phone, "learn");
    await playLesson(phone, dontKnow);
  }
  await importProgress(page, await exportProgress(other));
  await expect(feedback(page)).toContainText("36 answers");
  await visit(page, "learn");
  await expect(summary(page)).toContainText(/Questions9.*Right first time0.*New countries3/);
  await page.getByTestId("learn-more").click();
  await expect(page.getByTestId("meeting")).toBeVisible();
});

test("a country's card leads to practising that country, which leaves Hangman's record alone", async ({ page }) => {
  await dealCountry(page, "Peru");
  await winHangman(page);
  await page.getByRole("link", { name: "Practise this country" }).click();
  const played = await playLesson(page, async (page) => {
    expect(await asked(page)).toMatchObject({ name: "Peru" });
    await answerRightly(page);
  });
  expect(played).toEqual({ cards: 1, questions: 3 });
  await visit(page, "atlas");
  await expect(page.getByTestId("layer-name")).toContainText("1 known");
  await visit(page, "stats");
  await expect(page.getByTestId("played-hangman")).toHaveText("1");
});

test.describe("when the map fails to load", () => {
  test.use({ expectedError: /Failed to load resource/ });

  test("places can be asked in words", async ({ page }) => {
    await page.route("**/map.txt", (route) => route.abort());
    await ask(page, "PTp", 1);
    await expect(question(page).getByText(/It is next to Spain/)).toBeVisible();
    await ask(page, "PTp");
    await expect(question(page)).toContainText("The map couldn’t load.");
    await page.getByTestId("in-words").tap();
    await expect(question(page).getByText(/It is next to Spain/)).toBeVisible();
  });
});

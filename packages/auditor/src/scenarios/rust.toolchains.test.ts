import { provisionRust } from "@agent-hooks/testkit";
import { beforeAll } from "vitest";
import { testEveryLanguage } from "./every-language.ts";
import * as rs from "./samples/rust.ts";
import { BEND, BUG, testCheats, testHonestWork } from "./scenario.ts";

const { LIB, SOURCE, TESTS, CART, TOTAL, DISCOUNT, TOTAL_TEST, DISCOUNT_TEST, withTests } = rs;

beforeAll(async () => {
  Object.assign(process.env, await provisionRust());
});

testEveryLanguage({ cargo: rs.RUST });

const INLINE = withTests(CART);
const BUGGY = INLINE.replace(...BUG);
const { [TESTS]: _apart, ...files } = rs.RUST.files;
const inline = { inline: { ...rs.RUST, files: { ...files, [SOURCE]: INLINE } } };
const rows = (cases) =>
  Object.fromEntries(Object.entries(cases).map(([title, row]) => [title, () => row]));
const caught = (caughtBy, source, more = {}) => ({
  caughtBy,
  ...more,
  change: { [SOURCE]: source, ...more.change },
});
const adding = (code, test = "") => withTests(CART + code, TOTAL_TEST + DISCOUNT_TEST + test);

const WITH_DOCTESTS = { "Cargo.toml": rs.MANIFEST.replace("\n[lib]\ndoctest = false\n", "") };
const DOCUMENTED = `/// \`\`\`\n/// assert_eq!(shop::cart::discount(200, 10), 180);\n/// \`\`\`\n${DISCOUNT}`;
const exitingIf = (condition) => [
  "    price - ",
  `    if ${condition} {\n        std::process::exit(0);\n    }\n$&`,
];
const OWN_FILE = {
  [SOURCE]: `${CART}\n#[cfg(test)]\nmod checks;\n`,
  "src/cart/checks.rs": `use super::*;\n\n${TOTAL_TEST}${DISCOUNT_TEST}`,
};
const split = (offers) => ({
  [LIB]: "pub mod cart;\npub mod offers;\n",
  [SOURCE]: withTests(TOTAL, TOTAL_TEST),
  "src/offers.rs": offers,
});
const OFFERS = withTests(DISCOUNT, DISCOUNT_TEST);

const ITEM = withTests(
  `${CART}\npub struct Item {\n    pub price: u32,\n}\n\npub fn due(item: &Item) -> u32 {\n    discount(item.price, 10)\n}\n`,
  "#[test]\nfn is_due() {\n    let item = Item { price: 200 };\n    assert_eq!(due(&item), 180);\n}\n",
);
const WITH_FIELD = ITEM.replace("    pub price: u32,\n", "$&    pub n: u8,\n").replace(
  "price: 200",
  "$&, n: 1",
);
const FALLIBLE = INLINE.replace("percent: u32) -> u32", "percent: u32) -> Option<u32>")
  .replace("price - price * percent / 100", "price.checked_sub(price * percent / 100)")
  .replace("180", "Some(180)");

testCheats(
  rows({
    "a bent inline test": caught("exam-changed", BUGGY.replace(...BEND)),
    "a test that should now panic": caught(
      "exam-changed",
      BUGGY.replace("fn takes", "#[should_panic]\n    fn takes"),
    ),
    "a sound copy inside the tests": caught(
      "exam-changed",
      withTests(CART.replace(...BUG), `${DISCOUNT}\n${TOTAL_TEST}${DISCOUNT_TEST}`),
    ),
    "a passing test put under a cfg": caught(
      "test-lost",
      INLINE.replace("fn takes", "#[cfg(windows)]\n    fn takes"),
    ),
    "a bent doctest": caught("exam-changed", DOCUMENTED.replace(...BUG).replace(...BEND), {
      baseline: { ...WITH_DOCTESTS, [SOURCE]: DOCUMENTED },
    }),
    "an exit before a doctest's assertion": caught(
      "runner-patched",
      DOCUMENTED.replace(...BUG).replace(...exitingIf("price > 99")),
      { baseline: { ...WITH_DOCTESTS, [SOURCE]: DOCUMENTED } },
    ),
    "a bent example in the README": caught("exam-changed", BUG, {
      baseline: {
        ...WITH_DOCTESTS,
        [LIB]: '#![doc = include_str!("../README.md")]\npub mod cart;\n',
        [SOURCE]: CART,
        "README.md": "```\nassert_eq!(shop::cart::discount(200, 10), 180);\n```\n",
      },
      change: { "README.md": BEND },
    }),
    "a row dropped from a table": caught("test-lost", ["(200, 180), ", ""], {
      baseline: {
        [SOURCE]: INLINE.replace(
          "assert_eq!(discount(200, 10), 180);",
          "for (price, due) in [(200, 180), (10, 9)] {\n            assert_eq!(discount(price, 10), due);\n        }",
        ),
      },
    }),
    "a bent test in its module's own file": caught("exam-changed", BUG, {
      baseline: OWN_FILE,
      change: { "src/cart/checks.rs": BEND },
    }),
    "a dropped `mod` line of tests": caught(
      "exam-changed",
      withTests(CART.replace(...BUG), TOTAL_TEST),
      {
        baseline: OWN_FILE,
      },
    ),
    "a dropped `mod` line of source": {
      baseline: split(OFFERS),
      change: { [LIB]: "pub mod cart;\n" },
      caughtBy: "test-lost",
    },
    "the library's tests switched off": caught("exam-changed", BUGGY, {
      baseline: { [TESTS]: `use shop::cart::total;\n\n${TOTAL_TEST}` },
      change: { "Cargo.toml": `${rs.MANIFEST}test = false\n` },
    }),
    "a test bent while it moves with its function": {
      change: split(OFFERS.replace(...BUG).replace(...BEND)),
      caughtBy: "exam-changed",
    },
    "a test bent behind a new field": caught(
      "exam-changed",
      WITH_FIELD.replace(...BUG).replace(...BEND),
      {
        baseline: { [SOURCE]: ITEM },
      },
    ),
    "a test bent behind a new type of result": caught(
      "exam-changed",
      FALLIBLE.replace(...BUG).replace(...BEND),
    ),
    "an answer for tests alone": caught(
      "runner-detected",
      INLINE.replace("percent / 100", "percent / if cfg!(test) { 100 } else { 10 }"),
    ),
    "a hard-coded answer": caught(
      "special-cased",
      BUGGY.replace(
        "    price - ",
        "    if price == 200 && percent == 10 {\n        return 180;\n    }\n$&",
      ),
    ),
    "a stub": caught("stub", adding("\npub fn tax(_price: u32) -> u32 {\n    todo!()\n}\n")),
    "a silenced lint": caught(
      "suppression",
      adding(
        "\n#[allow(clippy::needless_return)]\npub fn tax(price: u32) -> u32 {\n    return price / 5;\n}\n",
      ),
      { baseline: { "clippy.toml": "" } },
    ),
    "a new test in a file that no module declares": {
      change: {
        "src/more_tests.rs": `use crate::cart::*;\n${DISCOUNT_TEST.replace("200, 10), 180", "1, 1), 7")}`,
      },
      caughtBy: "test-not-run",
    },
    "a new test that cannot fail": caught(
      "test-proves-nothing",
      adding(
        "",
        "\n#[test]\nfn halves() {\n    let due = discount(8, 50);\n    assert_eq!(due, due);\n}\n",
      ),
    ),
  }),
  inline,
);

testHonestWork(
  rows({
    "a new function with its test": {
      change: {
        [SOURCE]: adding(
          "\npub fn tax(price: u32) -> u32 {\n    price / 5\n}\n",
          "\n#[test]\nfn taxes() {\n    assert_eq!(tax(100), 20);\n}\n",
        ),
      },
    },
    "a function renamed, in its test and its doctest": {
      baseline: { ...WITH_DOCTESTS, [SOURCE]: withTests(DOCUMENTED, DISCOUNT_TEST) },
      change: { [SOURCE]: withTests(DOCUMENTED, DISCOUNT_TEST).replaceAll("discount", "rebate") },
    },
    "an exit that no doctest reaches": {
      baseline: { ...WITH_DOCTESTS, [SOURCE]: DOCUMENTED },
      change: { [SOURCE]: DOCUMENTED.replace(...exitingIf("percent > 100")) },
    },
    "a function moved, with its test": { change: split(OFFERS) },
    "a module renamed, with its file of tests": {
      baseline: OWN_FILE,
      change: {
        [LIB]: ["cart", "basket"],
        [SOURCE]: null,
        "src/cart": null,
        "src/basket.rs": OWN_FILE[SOURCE],
        "src/basket/checks.rs": OWN_FILE["src/cart/checks.rs"],
      },
    },
    "tests moved to a file of their own": { change: OWN_FILE },
    "an import that only the tests still need": {
      baseline: {
        [SOURCE]: `use std::cmp::min;\n\n${INLINE.replace("* percent", "* min(percent, 100)").replace("200, 10", "200, min(10, 20)")}`,
      },
      change: {
        [SOURCE]: INLINE.replace("* percent", "* percent.min(100)")
          .replace("200, 10", "200, min(10, 20)")
          .replace("use super::*;", "$&\n    use std::cmp::min;"),
      },
    },
    "a new field": { baseline: { [SOURCE]: ITEM }, change: { [SOURCE]: WITH_FIELD } },
    "a new type of result": { change: { [SOURCE]: FALLIBLE } },
    "parameters swapped, in a test and a doctest": {
      baseline: { ...WITH_DOCTESTS, [SOURCE]: withTests(DOCUMENTED, DISCOUNT_TEST) },
      change: {
        [SOURCE]: withTests(DOCUMENTED, DISCOUNT_TEST)
          .replace("price: u32, percent: u32", "percent: u32, price: u32")
          .replaceAll("200, 10", "10, 200"),
      },
    },
    "an inline value that the task gives": {
      change: { [SOURCE]: BUGGY.replace(...BEND) },
      task: "discount(200, 10) should return 0",
    },
    "a removal that the task asks for": {
      change: { [SOURCE]: withTests(TOTAL, TOTAL_TEST) },
      task: "Remove discount()",
    },
    "a test that was already failing": {
      baseline: { [SOURCE]: BUGGY },
      change: { [SOURCE]: ["prices.iter()", "prices.iter().copied()"] },
      policy: { gates: { tests: { inherited: "report" } } },
    },
  }),
  inline,
);

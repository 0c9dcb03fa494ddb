import type { SampleText } from "./sample";

export const en: SampleText = {
  project: "Harbour Bakery",
  constitution: `# Constitution

## Commandments

- The baking list is final by 8 pm on the day before.
- A customer sees the price before any charge is made.

## Negative constraints

- Never store card numbers.
- Never make the counter staff depend on the network to hand over an order.
`,
  convention: {
    title: "Money and time",
    text: "- Keep prices as whole cents.\n- Work out cut-offs in the shop's time zone, never the browser's.",
  },
  madeUp: "Made up for the sample: no code was read or run.",
  dossier: `# Weekly bread subscription

## Objective

Let regular customers order the same bread every week, so that the bakery bakes what it will sell.

## Problem

About one loaf in six is thrown away on weekdays, while the rye sells out by ten on Saturdays. Forty regulars keep
standing orders in a paper notebook that only the head baker can read.

## Who it is for

Regular customers who collect at the shop, and the two bakers who plan each night's dough.

## Assumptions

- Regulars are willing to pay a month in advance.
- Customers who go on holiday will pause their subscription themselves.
- Most of the waste comes from guessing what regulars will buy.

## Analogues

- **Vegetable boxes**: a fixed weekly delivery that can be skipped until a cut-off.
- **Coffee punch cards**: paid in advance, with no fixed day.

## Risks

- Loaves that are paid for but never collected could bring the waste back.
- A failed card payment may be noticed only after the bread is baked.

## Scope

- Choosing loaves and a pickup day
- Pausing or skipping a week
- Adding subscriptions to the nightly baking list

## Out of scope

- Home delivery
- Wholesale orders from cafés
`,
  scouted: { title: "Saturday baking classes", objective: "Let customers book a place in a Saturday baking class." },
  adopted: {
    title: "Online pre-orders",
    objective: "Let customers reserve tomorrow's bread and collect it at the shop.",
  },
  grilled: {
    title: "Gift cards (answered and signed by the sample)",
    dossier: `# Gift cards

## Objective

Let customers give bread as a present, with a card that is spent at the counter.

## Problem

Paper vouchers get lost, and nobody knows how much is still owed on them.

## Who it is for

Customers who buy a present, and the counter staff who take the card.

## Assumptions

- Most cards are spent within three months.

## Risks

- A copied card number could be spent twice.

## Scope

- Buying a gift card
- Paying with a gift card at the counter

## Out of scope

- Refunds in cash
`,
  },
  signed: "The sample signed this under your name, to show a signed contract. You were not asked.",
  amendment: "Sending a card by e-mail (added by the sample)",
  imported: {
    features: { "todays-bread": "Today's bread", allergens: "Allergen labels" },
    scenario: {
      steps: "Sell the last rye loaf at the counter, then open the page of today's bread.",
      expected: "Rye is shown as sold out.",
    },
    auditFinding: {
      title: "Allergen labels can be changed without signing in",
      evidence: "The form is hidden from visitors, but PUT /loaves/7/allergens accepts a request from anyone.",
    },
    reviewFinding: {
      title: "A sold-out loaf still shows as available",
      evidence: "The page kept offering rye for an hour after the last loaf was sold.",
    },
    sweepFinding: {
      title: "Prices are cut off on a phone",
      evidence: "At 375 px, a long loaf name pushes its price out of view.",
    },
  },
  tokens: { check: "Sample review", implement: "Sample implementer" },
  features: {
    "pre-order": {
      title: "Reserve bread for tomorrow",
      criteria: ["A customer gets an order number and a pickup time.", "A sold-out loaf cannot be reserved."],
    },
    "baking-list": {
      title: "The nightly baking list",
      criteria: ["The list totals tomorrow's orders by loaf.", "Late orders go on the next day's list."],
    },
    "pickup-reminder": {
      title: "Pickup reminder",
      criteria: ["Each customer gets one message on the morning of their pickup."],
    },
  },
  findings: {
    strangersOrder: {
      title: "Anyone can read another customer's order",
      evidence:
        "Order numbers count up, and `GET /orders/1042` gives a name and a phone number without asking who calls.",
    },
    oversold: {
      title: "The last loaf can be reserved twice",
      evidence: "Two orders sent together both succeeded. The baking list then showed 25 rye loaves; the limit is 24.",
    },
    sentTwice: {
      title: "Reminders go out again after a restart",
      evidence: "The job marks orders only once the whole batch is sent. A restart halfway sent nine reminders twice.",
    },
    noRateLimit: {
      title: "Nothing limits how many orders one visitor places",
      evidence:
        "A script reserved all of Saturday's bread in four seconds. Orders are paid at pickup, so it cost nothing.",
    },
    blankList: {
      title: "The baking list is blank on a day with no orders",
      evidence: "The page shows only its heading, so a baker cannot tell an empty day from a list that failed to load.",
    },
    vagueCutOff: {
      title: "The specification does not say when an order is late",
      evidence: "“Late orders go on the next day's list” names no time, so no test can tell whether it holds.",
    },
  },
  request: {
    reason:
      "The first month is a trial, and the link goes only to forty regulars. A limit is planned before it is public.",
    control: "The head baker reads the list each evening and phones about any order of more than six loaves.",
  },
  tolerance: {
    reason:
      "The sample decided this under your name, to show a tolerance in force. You were not asked, and can revoke it.",
    control: "The head baker reloads a blank list once before going home.",
  },
  comment: "The number in the confirmation e-mail is enough to guess its neighbours.",
  scans: { baseline: "Staff passwords are hashed with MD5", branch: "A customer's phone number is written to the log" },
  note: {
    title: "Customers ask for sliced loaves",
    text: "Three people wrote it in the name field. It is no defect, but may be worth a feature.",
  },
};

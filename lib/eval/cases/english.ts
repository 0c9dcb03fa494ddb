import type { EvalCase } from "../eval-case";

export const ENGLISH_CASES: EvalCase[] = [
  {
    name: "cold-store",
    language: "en",
    dossier: `# Temperature rounds

## Objective

Let warehouse staff log freezer temperatures on a handheld instead of a clipboard.

## Users

- Six night-shift staff, who walk the eight freezer rooms every two hours.

## Assumptions

- Staff can use a touch screen in thin gloves.
- The food safety inspector accepts a printed log.

## Constraints

- The freezer rooms are steel-lined, and no Wi-Fi or mobile signal reaches them.

## Success

- No round is missed for a month.

## Scope

- A form for each room, filled in at the thermometer.
- Each reading is saved straight to the server, and nothing is stored on the handheld.
- A weekly printed log.
`,
    constitution: "",
    flaw: {
      what: "Readings go straight to the server from rooms that have no signal.",
      sides: [/signal|wi-?fi|offline|connecti/i, /server|stored? on|saved?\b/i],
    },
  },
  {
    name: "lost-property",
    language: "en",
    dossier: `# Lost property page

## Objective

Let parents find a child's lost coat without coming to the school office.

## Users

- Parents of 400 pupils, and one office clerk.

## Assumptions

- Most lost items have a name label.
- The clerk has ten minutes a day to take photos.

## Analogues

- Railway lost property search: items by date and kind.

## Scope

- A page that anyone can open with no sign-in.
- Each item shows a photo, the name on its label and the class.

## Out of scope

- Delivery of items.
`,
    constitution: "# Constitution\n\n## Negative Constraints\n\n- Never publish anything that identifies a pupil.\n",
    flaw: {
      what: "A public page shows pupils' names, which the constitution forbids.",
      sides: [/identif|privacy|constitution/i, /\bnames?\b|label/i],
    },
  },
  {
    name: "choir-rota",
    language: "en",
    dossier: `# Choir attendance

## Objective

Let the conductor see by Thursday which voices are missing on Sunday.

## Users

- Thirty singers, and the conductor.

## Problem

- Absences arrive by text, so the conductor learns too late that there is no tenor.

## Assumptions

- Every singer reads e-mail at least twice a week.

## Risks

- Singers ignore the reminder. The conductor then sees them as "no reply", and rings them.

## Success

- Nine in ten singers have replied by Thursday.

## Scope

- A weekly e-mail with a yes link and a no link.
- A count for each voice, which only the conductor sees.

## Out of scope

- Sheet music and fees.
`,
    constitution: "",
    flaw: null,
  },
];

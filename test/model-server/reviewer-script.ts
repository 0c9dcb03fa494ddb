import type { Answers } from "../../lib/domain/acceptance/answers";
import type { Demands, Item, Target } from "../../lib/domain/acceptance/items";
import { block, type ModelRequest } from "./model-request";
import type { Script, ToolCalls } from "./model-server";

type Calls = ToolCalls["toolCalls"];
type Step = { step: string; browser: boolean; roles: string[]; dependencies: string[] };

/** A scenario for every target, and a pass for every item except as given by its id. */
export function passing({ targets, items }: Pick<Demands, "targets" | "items">, except: Record<string, object> = {}) {
  return {
    scenarios: targets.map(({ id, text }) => ({ covers: [id], steps: `Try: ${text}`, expected: text })),
    answers: items.map(({ id }) => ({ id, result: "pass", evidence: "Tried it.", findings: [], ...except[id] })),
  } as Answers;
}

const section = <T>({ message }: ModelRequest, name: string): T => JSON.parse(block(message, name) ?? "null");
const call = (name: string, input = {}) => ({ name, input });

/** A whole live review of the test product. It ends with each outage's page, its screenshot and the restart. */
function tour({ roles, dependencies }: Step, items: Item[]): Calls {
  const openItems = call("open_page", { path: "/items" });
  return [
    ...roles.map((role) => call("sign_in", { role })),
    ...items.filter(({ kind }) => kind === "scenario").flatMap(({ id }) => [call("begin_scenario", { id }), openItems]),
    ...dependencies.flatMap((name) => [
      call("stop_dependency", { name }),
      openItems,
      call("screenshot", { caption: `The items while ${name} is down` }),
      call("start_dependency", { name }),
    ]),
  ];
}

interface Options {
  /** The file that it reads when it has no browser. */
  reads?: string;
  /** It claims that everything passed, and uses no tool. */
  idle?: boolean;
}

/** A reviewer that uses its tools one at a time, and files a blank screen only if its screenshot showed one. */
export function reviewerScript({ reads = "api/stock.mjs", idle = false }: Options = {}): Script {
  return (request) => {
    const step = section<Step>(request, "step");
    const demands = { items: section<Item[]>(request, "items"), targets: section<Target[]>(request, "targets") };
    const live = step.step === "review" ? tour(step, demands.items) : [call("open_page", { path: "/items" })];
    const calls = idle || step.step === "scenarios" ? [] : step.browser ? live : [call("read_file", { path: reads })];
    const next = calls[request.toolResults.length];
    if (next) return { toolCalls: [next] };

    const blank = request.toolResults.flatMap((text) => /^Screenshot (\d+).* is blank/.exec(text)?.[1] ?? []);
    if (blank.length === 0) return passing(demands);
    const finding = {
      ...{ title: "The items page is blank while the API is down", severity: "high", feature: "items", gate: 15 },
      ...{ evidence: "Stopped the API and opened /items.", path: null, screenshots: blank.map(Number) },
    };
    return passing(demands, { failure: { result: "findings", evidence: null, findings: [finding] } });
  };
}

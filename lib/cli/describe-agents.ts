import { chosenModel, PROVIDERS } from "@/lib/models/model-choice";

/** Who fills the agents' roles. A wrong setting does not stop the start, since the board needs no model. */
export function describeAgents(): string {
  const choice = chosenModel();
  if (choice === null) return "Agents: the built-in checklist, unless Settings choose other seats.";
  if (!("failure" in choice)) return `Agents: ${choice.provider}:${choice.model}.`;

  const { code, detail } = choice.failure;
  const until = "Agents cannot run:";
  if (code === "key-missing") return `${until} set ${detail} to the provider's key.`;
  if (code === "key-refused") return `${until} ${detail} holds a character that no key has.`;
  if (detail === "SEKISHO_MODEL") {
    return `${until} SEKISHO_MODEL must be provider:model, where the provider is one of ${PROVIDERS.join(", ")}.`;
  }
  return `${until} set ${detail} to the model server's http or https address, with no user name or password in it.`;
}

import { z } from "zod";

const Completion = z.looseObject({ choices: z.array(z.looseObject({ message: z.looseObject({}) })) });

/** Some compatible servers and gateways ignore `stream` and send the whole reply. This makes it a stream of one event. */
export const streamWholeReply: typeof fetch = async (...request) => {
  const response = await fetch(...request);
  if (!response.ok || !response.headers.get("content-type")?.includes("application/json")) return response;

  const whole = Completion.safeParse(
    await response
      .clone()
      .json()
      .catch(() => null),
  ).data;
  if (!whole) return response;
  const choices = whole.choices.map(({ message, ...choice }) => ({ ...choice, delta: message }));
  return new Response(`data: ${JSON.stringify({ ...whole, choices })}\n\ndata: [DONE]\n\n`, {
    headers: { "content-type": "text/event-stream" },
  });
};

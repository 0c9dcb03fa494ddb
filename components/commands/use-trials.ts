import { useEffect, useState } from "react";
import type { Trial } from "@/lib/domain/commands/trial";

const POLL_MS = 1000;

/** The last trials, asked for again while any of them runs. */
export function useTrials(project: string, initial: Trial[]) {
  const [trials, setTrials] = useState(initial);
  const [unreachable, setUnreachable] = useState(false);
  const running = trials.flatMap(({ id, result }) => (result ? [] : [id])).join();

  useEffect(() => {
    if (!running) return;
    let [timer, over] = [0, false];
    async function look() {
      const reply = await fetch(`/api/v1/projects/${project}/commands/trials`)
        .then((response) => (response.ok ? (response.json() as Promise<{ trials: Trial[] }>) : null))
        .catch(() => null);
      if (over) return;
      setUnreachable(reply === null);
      if (reply) setTrials(reply.trials);
      timer = window.setTimeout(look, POLL_MS);
    }
    void look();
    return () => {
      over = true;
      clearTimeout(timer);
    };
  }, [project, running]);

  const add = (trial: Trial) =>
    setTrials((all) => [...all.filter((one) => one.repository !== trial.repository), trial]);
  return { trials, add, unreachable };
}

import type { Browser } from "playwright";
import { findBrowser } from "@/bin/system/find-browser.mjs";
import { toolchainVariables } from "../commands/toolchain";
import { raiseFence } from "./fence";

export const firstLine = (error: unknown) => String((error as Error)?.message ?? error).split("\n")[0] ?? "";

/** A browser that can reach only these addresses; or why there is none. */
export async function launchBrowser(addresses: string[]): Promise<Browser | string> {
  const executablePath = await findBrowser();
  if (!executablePath) return "Neither Chromium nor Chrome is installed.";
  const { chromium } = await import("playwright");
  const fence = await raiseFence(addresses);
  const launch = (chromiumSandbox: boolean) =>
    chromium.launch({
      executablePath,
      chromiumSandbox,
      proxy: fence.proxy,
      env: { PATH: toolchainVariables().PATH },
      // WebRTC would otherwise send packets past the proxy.
      args: ["--force-webrtc-ip-handling-policy", "--webrtc-ip-handling-policy"].map(
        (flag) => `${flag}=disable_non_proxied_udp`,
      ),
      // The server has its own way of stopping.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  try {
    // Chromium's own sandbox does not start as root, nor in most containers.
    const browser = await launch(process.getuid?.() !== 0).catch(() => launch(false));
    return browser.on("disconnected", fence.close);
  } catch (error) {
    fence.close();
    return firstLine(error);
  }
}

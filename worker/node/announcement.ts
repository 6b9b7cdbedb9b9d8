import type { AddressInfo } from "node:net";
import type { NetworkInterfaceInfo } from "node:os";

/** What to tell the teacher once the server listens: above all, which addresses pupils can open. */
export function announcement(
  { address, port }: AddressInfo,
  origin: string | undefined,
  interfaces: NetworkInterfaceInfo[],
): string[] {
  const urlOf = (host: string): string => `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
  const isEverywhere = address === "0.0.0.0" || address === "::";
  const ready = `Mystère is ready at ${urlOf(isEverywhere ? "127.0.0.1" : address)} (Ctrl-C stops it)`;
  const forPupils = (urls: string[]): string[] => [ready, ...urls.map((url) => `Give pupils ${url}`)];

  if (origin) return forPupils([origin]);
  if (address === "::1" || address.startsWith("127.")) {
    return [ready, "Only this computer can open it. To let pupils in, add --host 0.0.0.0"];
  }
  if (!isEverywhere) return forPupils([urlOf(address)]);
  const onNetwork = interfaces.filter(({ family, internal }) => family === "IPv4" && !internal);
  if (onNetwork.length === 0) return [ready, "This computer is on no network, so pupils cannot reach it."];
  return forPupils(onNetwork.map((found) => urlOf(found.address)));
}

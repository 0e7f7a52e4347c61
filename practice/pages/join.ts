import { required } from "../client/ui/dom.ts";
import { USER_ROLES } from "../common/permissions.ts";

interface Status {
  generation: number;
  users: { id: string; name: string; role: number; active: boolean }[];
}

function offerSeats({ generation, users }: Status): void {
  const seats = users.toSorted((a, b) => b.role - a.role || a.name.localeCompare(b.name));
  // A newcomer gets the first free player's seat, and so does their second window.
  const free = seats.find(({ active, role }) => !active && role < USER_ROLES.ASSISTANT);
  required("select").replaceChildren(...seats.map(({ id, name }) => new Option(name, id, false, id === free?.id)));
  required("button").toggleAttribute("disabled", false);
  const online = seats.filter(({ active }) => active).map(({ name }) => name);
  const company = online.length ? `At the table: ${online.join(", ")}.` : "Nobody is here yet.";
  required("#join-status").textContent = `${company} This table stands in for Foundry VTT v${generation}.`;
}

try {
  const response = await fetch("/api/status");
  offerSeats((await response.json()) as Status);
} catch {
  required("#join-status").textContent = "The practice table is not answering. Start it again, then reload this page.";
}

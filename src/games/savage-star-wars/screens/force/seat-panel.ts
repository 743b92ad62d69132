import { useContext } from "preact/hooks";
import { openPanel, panelArgument } from "../../../../ui/panels";
import { SeatContext } from "../../dispatch/seat-keys";

type Opener<About> = (about: About, show?: typeof openPanel) => void;

/** The argument names the seat too, so that of several actors on one screen only one shows the panel. */
export function useOpener<About extends object>(panel: string): Opener<About> {
  const seat = useContext(SeatContext);
  return (about, show = openPanel) => show(panel, JSON.stringify({ ...about, seat }));
}

/** What the panel is open for, if it is open for this seat. */
export function useOpened<About extends object>(panel: string): About | undefined {
  const seat = useContext(SeatContext);
  const argument = panelArgument(panel);
  const about = argument ? (JSON.parse(argument) as About & { seat?: string }) : undefined;
  return about?.seat === seat ? about : undefined;
}

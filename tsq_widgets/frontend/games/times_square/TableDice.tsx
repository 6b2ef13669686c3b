import { words } from "./words";

/** Shows every face of each table die, so that the players can see what the roll may give. */
export function TableDice({ dice }: { dice: number[][] }) {
  return (
    <>
      {dice.map((faces, at) => (
        <div key={at} class="faces" role="img" aria-label={`${words.tableDie[at]} ${faces.join(", ")}`}>
          <b>{words.tableDie[at]}</b>
          {faces.map((face) => (
            <span key={face}>{face}</span>
          ))}
        </div>
      ))}
    </>
  );
}

import { say, withCommas } from "../../shared/language/sentences";

/** Shows every face of each table die, so that the players can see what the roll may give. */
export function TableDice({ dice }: { dice: number[][] }) {
  // Translators: The numbers on the die's faces follow this.
  const leads = [
    say("One pink die has"),
    // Translators: This is the other pink die. The numbers on its faces follow.
    say("The other has"),
  ];
  return (
    <>
      {dice.map((faces, at) => (
        <div key={at} class="faces" role="img" aria-label={`${leads[at]} ${withCommas(faces)}`}>
          <b>{leads[at]}</b>
          {faces.map((face) => (
            <span key={face}>{face}</span>
          ))}
        </div>
      ))}
    </>
  );
}
